package org.flexipq.lattice.ntru;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How many tries a rejection sampler makes. Stopping as soon as it has enough values would leak
 * through its time. So it always makes a fixed number, which falls short only once in 2^128 runs.
 */
final class RejectionBound {
  private record Draw(int n, int bits, List<Weight> weights) {}

  private static final Map<Draw, Integer> CANDIDATES = new ConcurrentHashMap<>();
  private static final Map<Integer, Integer> BYTES = new ConcurrentHashMap<>();

  private RejectionBound() {}

  /**
   * Returns how many candidates of {@code bits} bits {@link Sampler} needs to find distinct
   * positions below n for each of the weights in turn.
   */
  static int candidates(int n, int bits, List<Weight> weights) {
    return CANDIDATES.computeIfAbsent(
        new Draw(n, bits, weights),
        unused -> {
          int candidatesForEach = (1 << bits) / n;
          double eachPosition = Math.scalb((double) candidatesForEach, -bits);
          return tries(
              weights.stream()
                  .flatMapToInt(weight -> IntStream.range(0, weight.total()))
                  .mapToDouble(taken -> eachPosition * (n - taken))
                  .toArray());
        });
  }

  /** Returns how many random bytes are needed to find {@code count} that are below 3^5 = 243. */
  static int bytesOfTrits(int count) {
    return BYTES.computeIfAbsent(
        count, unused -> tries(DoubleStream.generate(() -> 243 / 256.0).limit(count).toArray()));
  }

  /**
   * Returns the tries after which the sampler is unfinished with a chance of at most 2^-128. With i
   * values found, a try finds another with {@code chance[i]}. The loop tracks the chance of each i.
   */
  private static int tries(double[] chance) {
    double[] atStage = new double[chance.length + 1];
    atStage[0] = 1;
    int tries = 0;
    for (double unfinished = 1; unfinished > 0x1p-128; tries++) {
      unfinished = 0;
      for (int stage = chance.length - 1; stage >= 0; stage--) {
        double passing = atStage[stage] * chance[stage];
        atStage[stage + 1] += passing;
        // Without the floor, the early stages would sink into slow, subnormal numbers.
        atStage[stage] = atStage[stage] < 0x1p-500 ? 0 : atStage[stage] - passing;
        unfinished += atStage[stage] + (stage + 1 < chance.length ? passing : 0);
      }
    }
    return tries;
  }
}
