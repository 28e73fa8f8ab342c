package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.MlKemSet.Q;

import org.flexipq.crystals.ring.NttSchedule;

/**
 * Arithmetic modulo q = 3329 on all values of an array, in place. Each loop is small, uses one
 * index and needs only 32 bits, so HotSpot turns it into SIMD code. There is no branch and no
 * division, because the time of either would depend on a secret.
 */
final class FieldLanes {
  /** Montgomery's factor R = 2^16, modulo q. */
  static final int R = (1 << 16) % Q;

  /** {@link #montgomery} takes absolute values below this, so that x - q u fits an int. */
  static final int MONTGOMERY_LIMIT = Integer.MAX_VALUE - (Q << 15);

  /** {@link #reduce} takes absolute values below this, so that x * BARRETT fits an int. */
  static final int REDUCE_LIMIT = 1 << 16;

  /** 1 / q modulo 2^16, in the upper half of a word. */
  private static final int Q_INVERSE = NttSchedule.inverse(Q, 1 << 16) << 16;

  /** round(2^26 / q), so that (x * BARRETT + 2^25) >> 26 is x / q, rounded, to within one. */
  private static final int BARRETT = ((1 << 26) + Q / 2) / Q;

  private FieldLanes() {}

  /** Returns x / R modulo q, with an absolute value of at most |x| / 2^16 + q / 2. */
  static int montgomery(int x) {
    int u = (x * Q_INVERSE) >> 16; // x / q modulo 2^16, so that 2^16 divides x - q u.
    return (x - Q * u) >> 16;
  }

  /** Replaces each x by x factor / R. */
  static void scale(int[] x, int factor) {
    for (int i = 0; i < x.length; i++) {
      x[i] = montgomery(x[i] * factor);
    }
  }

  /**
   * Replaces each group of 2 eta bits by x - y, where x counts the ones in its low half and y those
   * in its high half (algorithm 8, lines 3 to 5). Both counts are made at once, side by side.
   */
  static void subtractCounts(int[] groups, int eta) {
    int lowestOfEachHalf = 1 | 1 << eta;
    int thirdBits = eta == 3 ? lowestOfEachHalf : 0;
    int lowHalf = (1 << eta) - 1;
    for (int i = 0; i < groups.length; i++) {
      int bits = groups[i];
      int counts =
          (bits & lowestOfEachHalf) + (bits >> 1 & lowestOfEachHalf) + (bits >> 2 & thirdBits);
      groups[i] = (counts & lowHalf) - (counts >> eta);
    }
  }

  /** Reduces each value to [0, q). */
  static void reduce(int[] x) {
    for (int i = 0; i < x.length; i++) {
      int rest = x[i] - Q * ((x[i] * BARRETT + (1 << 25)) >> 26); // In (-q, q).
      x[i] = rest + (Q & rest >> 31);
    }
  }

  /**
   * Compress_d(x) = round(2^d x / q) mod 2^d (equation 4.7), for x in [0, q) and d below 12. It
   * works on the indices in [from, to).
   */
  static void compress(int[] x, int from, int to, int d) {
    // This is under 2^d / q by less than 2^-16, so the estimate is the result or one less.
    int ratio = (1 << (16 + d)) / Q;
    int mask = (1 << d) - 1;
    for (int i = from; i < to; i++) {
      int estimate = (x[i] * ratio) >> 16;
      int rest = (x[i] << d) - Q * estimate;
      x[i] = (estimate + ((Q / 2 - rest) >>> 31)) & mask;
    }
  }

  /** Decompress_d(y) = round(q y / 2^d) (equation 4.8), for y in [0, 2^d). */
  static void decompress(int[] y, int d) {
    int half = 1 << (d - 1);
    for (int i = 0; i < y.length; i++) {
      y[i] = (Q * y[i] + half) >> d;
    }
  }
}
