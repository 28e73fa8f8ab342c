package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.SignatureException;
import org.flexipq.api.Registry;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.hashsig.xmss.XmssParameters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** XMSS and LMS beside Bouncy Castle, on one thread, with counters in memory. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Stateful extends Timed {
  @Param({
    "XMSS-SHA2_10_256",
    "XMSSMT-SHA2_20/2_256",
    "XMSS-SHAKE256_10_256",
    "LMS-SHA256_M32-H10W4",
    "LMS-SHA256_M32-H10W8"
  })
  public String stateful;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  Contender contender;

  final void choose() throws GeneralSecurityException {
    System.setProperty("flexipq.threads", "1");
    contender =
        subject.equals("FlexiPQ")
            ? new FlexiPqContender(stateful, Counters.in(StateStore.inMemory()))
            : peer();
  }

  private Contender peer() throws GeneralSecurityException {
    return Registry.getParameterSet(stateful) instanceof XmssParameters xmss
        ? new BouncyCastleXmss(xmss)
        : new BouncyCastleLms(stateful);
  }

  /** Both libraries build one tree: the top one. */
  @Warmup(iterations = 1, time = 2)
  @Measurement(iterations = 2, time = 1)
  public static class Keygen extends Stateful {
    @Setup
    public void setUp() throws GeneralSecurityException {
      choose();
    }

    @Benchmark
    public void run() throws GeneralSecurityException {
      contender.generateKeys();
    }
  }

  /** An iteration is long enough for the mean to hold its share of the tree work. */
  @Warmup(iterations = 1, time = 3)
  @Measurement(iterations = 2, time = 1)
  public static class Sign extends Stateful {
    private final byte[] message = new byte[32];

    @Setup
    public void setUp() throws GeneralSecurityException {
      choose();
      contender.generateKeys();
      contender.sign(message);
    }

    @Setup(Level.Invocation)
    public void renewKey() throws GeneralSecurityException {
      if (contender.signaturesLeft() == 0) {
        contender.generateKeys();
      }
    }

    @Benchmark
    public byte[] run() throws GeneralSecurityException {
      return contender.sign(message);
    }
  }

  /** Takes turns over many signatures, as the cost depends on the digest. */
  public static class Verify extends Stateful {
    private final byte[] message = new byte[32];
    private final byte[][] signatures = new byte[16][];
    private int next;

    @Setup
    public void setUp() throws GeneralSecurityException {
      choose();
      contender.generateKeys();
      for (int i = 0; i < signatures.length; i++) {
        signatures[i] = contender.sign(message);
      }
    }

    @Benchmark
    public void run() throws GeneralSecurityException {
      next = (next + 1) % signatures.length;
      if (!contender.verify(message, signatures[next])) {
        throw new SignatureException("a good signature was refused");
      }
    }
  }
}
