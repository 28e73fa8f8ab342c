package org.flexipq.benchmarks;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** A benchmark whose setup chooses the work, and which is short enough to count in microseconds. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the setup.
public abstract class Prepared extends Timed {
  private Callable<?> work;

  abstract Callable<?> prepare() throws Exception;

  @Setup
  public void setUp() throws Exception {
    work = prepare();
  }

  @Benchmark
  public Object run() throws Exception {
    return work.call();
  }
}
