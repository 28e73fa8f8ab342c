package org.flexipq.benchmarks;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;

/** Public-key ciphers on their constant-time paths, beside Bouncy Castle 1.80. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Encryption extends Prepared {

  @Param({"keygen", "encrypt", "decrypt"})
  public String operation;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  /** NTRUSVES. */
  public static class Ntru extends Encryption {
    @Param("BC-EES1087EP2")
    public String set;

    @Override
    Callable<?> prepare() throws Exception {
      return prepare(set, "BouncyCastleNtru");
    }
  }

  /**
   * McEliece with the Kobara-Imai conversion, each in its own dialect. Key generation varies with
   * its luck.
   */
  @Measurement(iterations = 3, time = 700, timeUnit = TimeUnit.MILLISECONDS)
  public static class McEliece extends Encryption {
    @Param({"McEliece-m11-t50", "McEliece-m12-t64"})
    public String code;

    @Override
    Callable<?> prepare() throws Exception {
      return prepare(code, "BouncyCastleMcEliece");
    }
  }

  final Callable<?> prepare(String set, String peer) throws Exception {
    return subject.equals("FlexiPQ")
        ? Operations.of(set, operation)
        : OldPeer.task(peer, set, operation);
  }
}
