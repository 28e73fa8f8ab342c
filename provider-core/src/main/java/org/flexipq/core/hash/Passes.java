package org.flexipq.core.hash;

/**
 * Splits a job that is larger than a kernel's lanes into passes of nearly equal size. Filling each
 * pass in turn could leave a short last one, which costs as much as the kernel's shortest loop.
 *
 * <pre>{@code
 * for (int first = 0, count; first < total; first += count) {
 *   count = Passes.nextSize(total - first, CAPACITY);
 *   ...
 * }
 * }</pre>
 */
public final class Passes {
  private Passes() {}

  /**
   * Returns how many of the remaining items the next pass takes. The passes are as few as the
   * capacity allows, and their sizes differ by one at most. Both arguments must be positive.
   */
  public static int nextSize(int remaining, int capacity) {
    int passes = divideRoundingUp(remaining, capacity);
    return divideRoundingUp(remaining, passes);
  }

  private static int divideRoundingUp(int dividend, int divisor) {
    return (dividend - 1) / divisor + 1;
  }
}
