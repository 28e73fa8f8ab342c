package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Key generation on one core and on two. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Cores extends Timed {
  @Param({"1", "2"})
  public String subject;

  private Contender contender;

  @Setup
  public void setUp() throws GeneralSecurityException {
    System.setProperty("flexipq.threads", subject);
    contender = new FlexiPqContender("XMSS-SHA2_10_256", Counters.in(StateStore.inMemory()));
  }

  @Benchmark
  public void keygen() throws GeneralSecurityException {
    contender.generateKeys();
  }
}
