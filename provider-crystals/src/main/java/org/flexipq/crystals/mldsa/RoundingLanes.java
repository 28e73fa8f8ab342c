package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.D;
import static org.flexipq.crystals.mldsa.MlDsaSet.Q;

import org.flexipq.core.math.ConstantTime;

/**
 * The high and low bits of section 7.4, and the other arithmetic on whole vectors that have not
 * been transformed. Each loop is small, uses one index and needs only 32 bits, so HotSpot turns it
 * into SIMD code. There is no branch and no division, because the time of either would depend on a
 * secret. Only {@link #useHint}, whose inputs are public, has a branch.
 */
final class RoundingLanes {
  /** 2^9 divides both values of 2 gamma2, so it can be shifted out of a quotient first. */
  private static final int COMMON_BITS = 9;

  /**
   * The binary places of {@link #reciprocal}. Its product with a dividend is below 45 * 2^25, which
   * fits an int.
   */
  private static final int PLACES = 25;

  private final int gamma2;

  /** The number of values that the high bits can have: 44 or 16. */
  private final int m;

  /** 2^9 / (2 gamma2), rounded up. Its error is too small to change any quotient. */
  private final int reciprocal;

  RoundingLanes(int gamma2) {
    this.gamma2 = gamma2;
    m = (Q - 1) / (2 * gamma2);
    reciprocal = (1 << PLACES) / ((2 * gamma2) >> COMMON_BITS) + 1;
  }

  /** Replaces each x by b - x, as BitPack and BitUnpack do (algorithms 17 and 19). */
  static void subtractFrom(int b, int[] x) {
    for (int i = 0; i < x.length; i++) {
      x[i] = b - x[i];
    }
  }

  /** Reduces each value from [-q, 2q) to [0, q). */
  static void reduce(int[] x) {
    for (int i = 0; i < x.length; i++) {
      x[i] += (Q & x[i] >> 31) - (Q & (Q - 1 - x[i]) >> 31);
    }
  }

  /** Tells whether the largest absolute value is at least the bound. It does not show which is. */
  static boolean normReaches(int[] x, int bound) {
    int signs = 0;
    for (int value : x) {
      signs |= (bound - 1 - value) | (bound - 1 + value);
    }
    return signs < 0;
  }

  /** Algorithm 35, Power2Round: r = 2^d r1 + r0, for r in [0, q). It leaves r0 in r's place. */
  static void power2Round(int[] r, int[] r1) {
    for (int i = 0; i < r.length; i++) {
      r1[i] = (r[i] + (1 << (D - 1)) - 1) >> D;
      r[i] -= r1[i] << D;
    }
  }

  /** Algorithm 37, HighBits, for r in [0, q). */
  void highBits(int[] r, int[] r1) {
    int bias = gamma2 - 1;
    int factor = reciprocal;
    int wrap = m;
    for (int i = 0; i < r.length; i++) {
      int quotient = quotient(r[i] + bias, factor);
      r1[i] = quotient & (quotient - wrap) >> 31; // Line 4 of algorithm 36 turns m into 0.
    }
  }

  /** Algorithm 38, LowBits, for r in [0, q). */
  void lowBits(int[] r, int[] r0) {
    int bias = gamma2 - 1;
    int alpha = 2 * gamma2;
    int factor = reciprocal;
    int largest = m - 1;
    for (int i = 0; i < r.length; i++) {
      int quotient = quotient(r[i] + bias, factor);
      r0[i] = r[i] - alpha * quotient + ((largest - quotient) >> 31); // Line 5 takes 1 off at m.
    }
  }

  /**
   * Algorithm 39, MakeHint. It sets h to 1 where the high bits of r are not r1, and to 0 elsewhere.
   *
   * @return the number of ones
   */
  int makeHints(int[] r, int[] r1, int[] h) {
    highBits(r, h);
    int ones = 0;
    for (int i = 0; i < h.length; i++) {
      h[i] = ConstantTime.nonZero(h[i] ^ r1[i]) & 1;
      ones += h[i];
    }
    return ones;
  }

  /** Algorithm 40, UseHint, for a hint of 1 and an r in [0, q). */
  int useHint(int r) {
    int quotient = quotient(r + gamma2 - 1, reciprocal);
    boolean isLowPositive = r > 2 * gamma2 * quotient;
    return Math.floorMod(quotient + (isLowPositive ? 1 : -1), m);
  }

  /** Returns x / (2 gamma2), rounded down, for x in [0, q + gamma2). */
  private static int quotient(int x, int reciprocal) {
    return ((x >> COMMON_BITS) * reciprocal) >> PLACES;
  }
}
