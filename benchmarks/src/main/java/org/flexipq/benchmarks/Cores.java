package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Generating a key of XMSS, and signing with SLH-DSA, on one core and on two. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Cores extends Timed {
  @Param({"1", "2"})
  public String subject;

  private Contender xmss;
  private Contender slhDsa;

  @Setup
  public void setUp() throws GeneralSecurityException {
    System.setProperty("flexipq.threads", subject);
    Counters counters = Counters.in(StateStore.inMemory());
    xmss = new FlexiPqContender("XMSS-SHA2_10_256", counters);
    slhDsa = new FlexiPqContender("SLH-DSA-SHA2-128s", counters);
    slhDsa.generateKeys();
  }

  @Benchmark
  public void keygen() throws GeneralSecurityException {
    xmss.generateKeys();
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    return slhDsa.sign(new byte[32]);
  }
}
