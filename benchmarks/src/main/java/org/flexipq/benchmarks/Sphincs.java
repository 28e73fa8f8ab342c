package org.flexipq.benchmarks;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SignatureException;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** SPHINCS-256 beside Bouncy Castle. Messages vary, as they choose the trees. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Sphincs extends Timed {
  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  private final byte[][] signatures = new byte[8][];
  private Contender contender;
  private int count;

  @Setup
  public void setUp() throws GeneralSecurityException {
    contender =
        subject.equals("FlexiPQ")
            ? new FlexiPqContender("SPHINCS256-SHA2", Counters.in(StateStore.inMemory()))
            : new BouncyCastleSphincs();
    contender.generateKeys();
    for (int i = 0; i < signatures.length; i++) {
      signatures[i] = contender.sign(message(i));
    }
  }

  @Benchmark
  public void keygen() throws GeneralSecurityException {
    contender.generateKeys();
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    return contender.sign(message(count++));
  }

  @Benchmark
  public void verify() throws GeneralSecurityException {
    count = (count + 1) % signatures.length;
    if (!contender.verify(message(count), signatures[count])) {
      throw new SignatureException("a good signature was refused");
    }
  }

  private static byte[] message(int number) {
    return ByteBuffer.allocate(32).putInt(number).array();
  }
}
