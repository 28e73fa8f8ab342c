package org.flexipq.benchmarks;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/**
 * For tables of many sets, which share the runner's JVM, as an application's sets would. The first
 * of each kind of work runs long enough to be compiled.
 */
@Fork(0)
@Warmup(iterations = 1, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Shared extends Prepared {
  static final String WARM_UP_PROPERTY = "benchmarks.warmUpMillis";

  private static final Set<String> WARM = new HashSet<>();

  static Callable<?> warmed(String kind, Callable<?> work) throws Exception {
    long end =
        System.nanoTime() + 1_000_000 * (WARM.add(kind) ? Long.getLong(WARM_UP_PROPERTY, 1500) : 0);
    while (System.nanoTime() - end < 0) {
      work.call();
    }
    return work;
  }

  static Callable<?> warmed(String set, String operation) throws Exception {
    return warmed(set.substring(0, 3) + operation, Operations.of(set, operation));
  }
}
