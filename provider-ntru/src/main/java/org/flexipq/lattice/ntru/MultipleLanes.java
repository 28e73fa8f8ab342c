package org.flexipq.lattice.ntru;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.NoInline;

/**
 * The constant-time kernel of {@link RowLanes}: it adds a multiple of every row to a sum. Row t is
 * the ints that start at byte {@code start + t * step} of an array.
 *
 * <p>The loads limit this kernel, and a vector that crosses a cache line takes two of them. So each
 * pass adds four rows that lie 64 bytes apart, and the array is first copied so that those rows
 * start at multiples of 64. With a step of 4 bytes, that takes 16 copies, or <i>phases</i>:
 *
 * <pre>
 * phase 0    rows 0, 16, 32, 48    then 64, 80, 96, 112    and so on
 * phase 1    rows 1, 17, 33, 49    then 65, 81, 97, 113
 * </pre>
 */
final class MultipleLanes {
  /**
   * The bytes between the rows of a pass, and in a vector of AVX-512. It must not be less: JDK 17
   * makes no SIMD code of a loop whose loads lie a constant part of a vector apart.
   */
  private static final int SPACING = 64;

  private static final int ROWS_PER_PASS = 4;

  /**
   * The passes between two folds. A folded byte is at most 15 + 15, and a row adds at most 2 * 2.
   * So a byte reaches at most 30 + 14 * 4 * 4 = 254.
   */
  private static final int PASSES_BETWEEN_FOLDS = 14;

  private MultipleLanes() {}

  /** Returns zeros for so many multipliers, and for the rows that fill up the last passes. */
  static int[] newMultipliers(int count, int step) {
    int block = ROWS_PER_PASS * SPACING / step;
    return new int[(count + block - 1) / block * block];
  }

  /**
   * Adds multipliers[t] times row t for every t, and wipes the multipliers.
   *
   * @param rows at least {@code start + 64} bytes, as the rows of any N from 32 on are
   * @param multipliers an array from {@link #newMultipliers}
   * @param step 1, 2 or 4
   */
  static void add(
      int[] sum, byte[] rows, int start, int step, int[] multipliers, RowLanes.Layout layout) {
    byte[] phase = new byte[multipliers.length * step + Integer.BYTES * sum.length];
    boolean folds = layout.equals(RowLanes.Layout.TRITS);
    NoInline.run(
        () -> {
          int apart = SPACING / step;
          for (int first = 0, passes = 0; first < apart; first++) {
            int from = start + first * step;
            System.arraycopy(rows, from, phase, 0, Math.min(phase.length, rows.length - from));
            for (int t = first; t < multipliers.length; t += ROWS_PER_PASS * apart) {
              addFour(sum, phase, (t - first) * step, multipliers, t, apart, layout.mask());
              if (folds && ++passes % PASSES_BETWEEN_FOLDS == 0) {
                fold(sum);
              }
            }
          }
        });
    Secret.wipe(phase);
    Secret.wipe(multipliers);
  }

  private static void addFour(
      int[] sum, byte[] phase, int at, int[] multipliers, int t, int apart, int mask) {
    int c0 = multipliers[t];
    int c1 = multipliers[t + apart];
    int c2 = multipliers[t + 2 * apart];
    int c3 = multipliers[t + 3 * apart];
    for (int i = 0; i < sum.length; i++) {
      int offset = at + 4 * i;
      sum[i] =
          (sum[i]
                  + c0 * Words.getIntLe(phase, offset)
                  + c1 * Words.getIntLe(phase, offset + SPACING)
                  + c2 * Words.getIntLe(phase, offset + 2 * SPACING)
                  + c3 * Words.getIntLe(phase, offset + 3 * SPACING))
              & mask;
    }
  }

  /** Replaces each byte 16 h + l by h + l, which is the same modulo 3, and at most 30. */
  private static void fold(int[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (sum[i] & 0x0f0f0f0f) + (sum[i] >>> 4 & 0x0f0f0f0f);
    }
  }
}
