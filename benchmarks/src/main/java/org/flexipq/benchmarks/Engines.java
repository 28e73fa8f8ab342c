package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Key generation one hash at a time and in lanes. A ratio under 1 means no vectorisation. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Engines extends Timed {
  @Param({"XMSS-SHA2_10_256", "XMSS-SHAKE256_10_256"})
  public String set;

  @Param({"serial", "lanes"})
  public String subject;

  private Contender contender;

  @Setup
  public void setUp() throws GeneralSecurityException {
    System.setProperty("flexipq.threads", "1");
    System.setProperty("flexipq.lanes", Boolean.toString(subject.equals("lanes")));
    contender = new FlexiPqContender(set, Counters.in(StateStore.inMemory()));
  }

  @Benchmark
  public void keygen() throws GeneralSecurityException {
    contender.generateKeys();
  }
}
