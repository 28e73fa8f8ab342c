package org.flexipq.timing;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/**
 * The test of Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?": times an
 * operation on a fixed secret and on random ones, in random order, and compares the two means.
 */
final class FixedAgainstRandom {
  /** Above this, the two differ. */
  static final double THRESHOLD = 4.5;

  private static final int BATCH = 250;
  private static final int WARM_UP_BATCHES = 40;

  /** Interrupts and collections add long outliers, so each of these shares is also tested alone. */
  private static final double[] FASTEST = {1, 0.99, 0.9, 0.5};

  private static volatile Object sink;

  /** Prepares one call. Both kinds must get new objects, or else the cache tells them apart. */
  interface Experiment {
    Callable<?> prepare(boolean fixed) throws Exception;
  }

  private FixedAgainstRandom() {}

  /** Returns the largest |t|. */
  static double measure(Experiment experiment, int samples) throws Exception {
    SplittableRandom coin = new SplittableRandom(1);
    int batches = (samples + BATCH - 1) / BATCH;
    boolean[] fixed = new boolean[batches * BATCH];
    long[] times = new long[fixed.length];
    Callable<?>[] calls = new Callable<?>[BATCH];
    for (int batch = -WARM_UP_BATCHES; batch < batches; batch++) {
      int first = Math.max(0, batch) * BATCH;
      for (int i = 0; i < BATCH; i++) {
        fixed[first + i] = coin.nextBoolean();
        calls[i] = experiment.prepare(fixed[first + i]);
      }
      for (int i = 0; i < BATCH; i++) {
        long start = System.nanoTime();
        sink = calls[i].call();
        times[first + i] = System.nanoTime() - start;
      }
      centre(times, first);
    }
    return largestT(fixed, times);
  }

  static double largestT(boolean[] fixed, long[] times) {
    long[] sorted = times.clone();
    Arrays.sort(sorted);
    double largest = 0;
    for (double share : FASTEST) {
      long limit = sorted[(int) (share * (sorted.length - 1))];
      double t = welch(kept(fixed, true, times, limit), kept(fixed, false, times, limit));
      largest = Math.max(largest, Math.abs(t));
    }
    return largest;
  }

  static double welch(double[] a, double[] b) {
    return (mean(a) - mean(b)) / Math.sqrt(variance(a) / a.length + variance(b) / b.length);
  }

  /** Takes a batch's median off its times, so that a machine whose speed drifts hides nothing. */
  private static void centre(long[] times, int first) {
    long median = Arrays.stream(times, first, first + BATCH).sorted().toArray()[BATCH / 2];
    for (int i = first; i < first + BATCH; i++) {
      times[i] -= median;
    }
  }

  private static double[] kept(boolean[] fixed, boolean kind, long[] times, long limit) {
    return IntStream.range(0, times.length)
        .filter(i -> fixed[i] == kind && times[i] <= limit)
        .mapToDouble(i -> times[i])
        .toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElse(Double.NaN);
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum() / (values.length - 1);
  }
}
