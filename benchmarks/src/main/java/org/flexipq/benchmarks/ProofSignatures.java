package org.flexipq.benchmarks;

import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Param;

/** Signatures that are proofs of knowledge, on 32 bytes, beside Bouncy Castle 1.80's Picnic. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class ProofSignatures extends Prepared {
  /** The same set on both sides. */
  public static class Picnic extends ProofSignatures {
    @Param({"keygen", "sign", "verify"})
    public String operation;

    @Param({"Picnic-L1-FS", "Picnic-L5-FS", "Picnic-L1-full", "Picnic-L5-full"})
    public String picnic;

    @Param({"BouncyCastle", "FlexiPQ"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return subject.equals("FlexiPQ")
          ? Operations.of(picnic, operation)
          : OldPeer.task("BouncyCastlePicnic", picnic, operation);
    }
  }

  /** The code-based sets of level 1, beside Picnic-L1-FS, the nearest peer in strength and size. */
  public static class Codes extends ProofSignatures {
    @Param({"sign", "verify"})
    public String operation;

    @Param({"BouncyCastle", "Stern-L1", "Stern-L1-qc", "Veron-L1", "CVE-L1"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return subject.equals("BouncyCastle")
          ? OldPeer.task("BouncyCastlePicnic", "Picnic-L1-FS", operation)
          : Operations.of(subject, operation);
    }
  }
}
