package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.SignatureException;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** Signatures that are proofs of knowledge, on 32 bytes, beside Bouncy Castle 1.80's Picnic. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class ProofSignatures extends Prepared {
  @Param({"sign", "verify"})
  public String operation;

  /** The same set on both sides. */
  public static class Picnic extends ProofSignatures {
    @Param({"Picnic-L1-FS", "Picnic-L5-FS", "Picnic-L1-full", "Picnic-L5-full"})
    public String set;

    @Param({"BouncyCastle", "FlexiPQ"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return subject.equals("FlexiPQ")
          ? ours(set, 32)
          : OldPeer.task("BouncyCastlePicnic", set, operation);
    }
  }

  /** The code-based sets of level 1, beside Picnic-L1-FS, the nearest peer in strength and size. */
  public static class Codes extends ProofSignatures {
    @Param({"BouncyCastle", "Stern-L1", "Stern-L1-qc", "Veron-L1", "CVE-L1"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return subject.equals("BouncyCastle")
          ? OldPeer.task("BouncyCastlePicnic", "Picnic-L1-FS", operation)
          : ours(subject, 32);
    }
  }

  /** The sets of the paper on code-based identification, with its message of 1 kB. */
  @Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
  @Measurement(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
  public static class CodesOfThePaper extends ProofSignatures {
    @Param({"Stern", "Veron", "CVE"})
    public String scheme;

    @Param({"paper", "paper-qc", "paper-qd", "paper-rfsb", "paper-qc-rfsb", "paper-qd-rfsb"})
    public String subject;

    @Override
    Callable<?> prepare() throws Exception {
      return ours(scheme + "-" + subject, 1000);
    }
  }

  /**
   * Signatures vary with their challenges, so each one has a new message, and verifying takes eight
   * in turn.
   */
  final Callable<?> ours(String set, int messageSize) throws GeneralSecurityException {
    String algorithm = set.substring(0, set.indexOf('-'));
    KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm);
    generator.initialize(Registry.getAlgParamSpec(set));
    KeyPair keys = generator.genKeyPair();
    Signature engine = Registry.getSignature(algorithm);
    engine.initSign(keys.getPrivate());
    byte[] message = new byte[messageSize];
    if (operation.equals("sign")) {
      return () -> {
        message[0]++;
        return engine.sign(message);
      };
    }
    byte[][] signatures = new byte[8][];
    for (message[0] = 0; message[0] < signatures.length; message[0]++) {
      signatures[message[0]] = engine.sign(message);
    }
    engine.initVerify(keys.getPublic());
    return () -> {
      message[0] = (byte) ((message[0] + 1) % signatures.length);
      if (!engine.verify(message, signatures[message[0]])) {
        throw new SignatureException("a good signature was refused");
      }
      return message;
    };
  }
}
