package org.flexipq.crystals.ring;

/** Sums of vectors, in place and without reduction. HotSpot turns each loop into SIMD code. */
public final class VectorLanes {
  private VectorLanes() {}

  /** Adds y to x. */
  public static void add(int[] x, int[] y) {
    for (int i = 0; i < x.length; i++) {
      x[i] += y[i];
    }
  }

  /** Subtracts y from x. */
  public static void subtract(int[] x, int[] y) {
    for (int i = 0; i < x.length; i++) {
      x[i] -= y[i];
    }
  }
}
