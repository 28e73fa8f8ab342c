package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Key generation one hash at a time, in lanes, and with the engine that FlexiPQ chooses. The chosen
 * one should match the faster of the other two, on any JVM that {@code JAVA_OPTS} describes. With
 * the Vector API, only the chosen engine may use it, and should then be the fastest.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Engines extends Timed {
  @Param({"XMSS-SHA2_10_256", "XMSS-SHA2_8_512", "XMSS-SHAKE256_10_256"})
  public String set;

  @Param({"serial", "lanes", "chosen"})
  public String subject;

  private Contender contender;

  @Setup
  public void setUp() throws GeneralSecurityException {
    System.setProperty("flexipq.threads", "1");
    if (subject.equals("chosen")) {
      System.clearProperty("flexipq.lanes");
    } else {
      System.setProperty("flexipq.vectorApi", "false");
      System.setProperty("flexipq.lanes", Boolean.toString(subject.equals("lanes")));
    }
    contender = new FlexiPqContender(set, Counters.in(StateStore.inMemory()));
  }

  @Benchmark
  public void keygen() throws GeneralSecurityException {
    contender.generateKeys();
  }
}
