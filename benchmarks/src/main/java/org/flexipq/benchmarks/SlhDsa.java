package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.SignatureException;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * SLH-DSA beside Bouncy Castle and OpenSSL: pure, hedged, and with a key that has signed before.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class SlhDsa extends Timed {
  /** The name of the parameter that holds the set. */
  static final String SET = "slhdsa";

  @Param({
    "SLH-DSA-SHA2-128f",
    "SLH-DSA-SHA2-128s",
    "SLH-DSA-SHA2-192s",
    "SLH-DSA-SHA2-256s",
    "SLH-DSA-SHAKE-128s"
  })
  public String slhdsa;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  private final byte[] message = new byte[32];

  /** A verifier's work depends on the signature, so several take turns. */
  private final byte[][] signatures = new byte[8][];

  private Contender contender;
  private int next;

  @Setup
  public void setUp(BenchmarkParams run)
      throws GeneralSecurityException, ReflectiveOperationException {
    contender =
        switch (subject) {
          case "FlexiPQ" -> new FlexiPqContender(slhdsa, Counters.in(StateStore.inMemory()));
          case "OpenSSL" -> new OpenSsl(slhdsa);
          default -> new BouncyCastleSlhDsa(slhdsa);
        };
    contender.generateKeys();
    for (int i = 0; run.getBenchmark().endsWith(".verify") && i < signatures.length; i++) {
      signatures[i] = contender.sign(message);
    }
  }

  @Benchmark
  public void keygen() throws GeneralSecurityException {
    contender.generateKeys();
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    return contender.sign(message);
  }

  @Benchmark
  public void verify() throws GeneralSecurityException {
    next = (next + 1) % signatures.length;
    if (!contender.verify(message, signatures[next])) {
      throw new SignatureException("a good signature was refused");
    }
  }
}
