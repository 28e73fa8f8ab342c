package org.flexipq.core.math;

/**
 * Batcher's merge exchange sort. Which positions it compares depends on the length alone, so it can
 * sort secrets.
 */
public final class SortingNetwork {
  /** Puts two places in order. */
  public interface Exchange {
    void order(int low, int high);
  }

  private SortingNetwork() {}

  /** Sorts values that are not negative, in constant time. */
  public static void sort(long[] values) {
    run(values.length, (low, high) -> order(values, low, high));
  }

  /** Orders two values that are not negative. Returns all ones if they changed places. */
  public static long order(long[] values, int low, int high) {
    long difference = values[high] - values[low];
    long swap = difference >> 63;
    values[low] += difference & swap;
    values[high] -= difference & swap;
    return swap;
  }

  /**
   * Calls {@code exchange} for each comparator in turn (Knuth, The Art of Computer Programming,
   * algorithm 5.2.2M).
   */
  public static void run(int length, Exchange exchange) {
    int top = Integer.highestOneBit(Math.max(length - 1, 0));
    for (int p = top; p > 0; p /= 2) {
      pass(length, p, 0, p, exchange);
      for (int q = top; q > p; q /= 2) {
        pass(length, p, p, q - p, exchange);
      }
    }
  }

  /** Compares i with i + distance, for each i with (i AND p) = {@code first}. */
  private static void pass(int length, int p, int first, int distance, Exchange exchange) {
    for (int i = first; i < length - distance; i += 1 + (((i + 1) & p) ^ first)) {
      exchange.order(i, i + distance);
    }
  }
}
