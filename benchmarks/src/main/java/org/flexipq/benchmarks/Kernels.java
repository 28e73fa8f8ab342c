package org.flexipq.benchmarks;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Each SIMD kernel's main user, with and without HotSpot's vectoriser. A ratio near 1 means that it
 * failed.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Kernels extends Timed {
  @Param({
    "Sha256Lanes:XMSS-SHA2_6_256:keygen",
    "Sha512Lanes:XMSS-SHA2_6_512:keygen",
    "KeccakLanes:XMSS-SHAKE256_6_256:keygen",
    "GridLanes:SPHINCS256-SHA2:keygen",
    "RowLanes:ees1087ep2:decrypt",
    "NttLanes:NewHope-1024:make",
    "BitMatrix:McEliece-m12-t38:keygen",
    "ShuffleLanes:Stern-L1:sign"
  })
  public String kernel;

  private Callable<?> work;

  @Setup
  public void setUp() throws Exception {
    String[] parts = kernel.split(":", -1);
    work = Operations.of(parts[1], parts[2]);
  }

  /** Forces lanes, which FlexiPQ would not choose in a JVM that has no vectoriser. */
  @Benchmark
  @Fork(
      value = 1,
      jvmArgsAppend = {"-XX:-UseSuperWord", "-Dflexipq.lanes=true"})
  public Object scalar() throws Exception {
    return work.call();
  }

  @Benchmark
  @Fork(value = 1, jvmArgsAppend = "-Dflexipq.lanes=true")
  public Object simd() throws Exception {
    return work.call();
  }
}
