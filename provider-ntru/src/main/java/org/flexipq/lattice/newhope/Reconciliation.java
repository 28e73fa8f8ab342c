package org.flexipq.lattice.newhope;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/**
 * Lets two sides agree on 256 bits, though their polynomials v differ by noise. Bit i comes from
 * the coefficients i, i + 256, i + 512 and i + 768, by decoding in the lattice D4. The formulas
 * number those four with j = 0 to 3.
 */
final class Reconciliation {
  private static final int Q = NewHopeParameters.Q;
  private static final int BITS = NewHopeParameters.N / 4;

  /**
   * floor(2^26 / q), so that (x * RECIPROCAL) >> 26 is floor(x / q) or one less, for x below 8q.
   */
  private static final int RECIPROCAL = 5460;

  private Reconciliation() {}

  /**
   * Returns the paper's HelpRec(v): a hint c of two bits for each coefficient.
   *
   * <pre>
   * x_j = 8 v_j + 4 (bit i of the dither)
   * k   = 0 if the sum of |x_j - 2q round(x_j / 2q)| is below 2q, else 1
   * w_j = round(x_j / 2q) if k = 0, else floor(x_j / 2q)
   * c_j = (w_j - w_3) mod 4 for j = 0, 1, 2;   c_3 = (k + 2 w_3) mod 4
   * </pre>
   */
  static int[] hints(int[] v, int[] dither) {
    int[] hints = new int[4 * BITS];
    int[] x = new int[4 * BITS];
    int[] multiples = new int[4 * BITS];
    for (int row = 0; row < 4 * BITS; row += BITS) {
      for (int i = 0; i < BITS; i++) {
        x[row + i] = 8 * v[row + i] + 4 * (dither[i >> 5] >> i & 1);
      }
    }
    for (int i = 0; i < x.length; i++) {
      // multiples = floor(x / q): the estimate, plus 1 unless the remainder is already below q.
      int estimate = (x[i] * RECIPROCAL) >> 26;
      multiples[i] = estimate + 1 + ConstantTime.less(x[i] - estimate * Q, Q);
    }
    for (int i = 0; i < x.length; i++) {
      x[i] = ConstantTime.abs(x[i] - Q * (multiples[i] + 1 & ~1));
    }
    for (int i = 0; i < BITS; i++) {
      // near = 1 - k, so w_j = (multiples + near) / 2.
      int near = -ConstantTime.less(x[i] + x[i + BITS] + x[i + 2 * BITS] + x[i + 3 * BITS], 2 * Q);
      int last = (multiples[i + 3 * BITS] + near) >> 1;
      for (int at = i; at < 3 * BITS; at += BITS) {
        hints[at] = ((multiples[at] + near) >> 1) - last & 3;
      }
      hints[i + 3 * BITS] = 1 - near + 2 * last & 3;
    }
    Secret.wipe(x, multiples);
    return hints;
  }

  /**
   * Returns the paper's Rec(v, c), as 256 bits.
   *
   * <pre>
   * y_j = 8 v_j - q (2 c_j + c_3) for j = 0, 1, 2;   y_3 = 8 v_3 - q c_3
   * bit = 1 if the distances from each y_j to its nearest multiple of 8q sum to less than 8q
   * </pre>
   */
  static byte[] bits(int[] v, int[] hints) {
    int[] distance = new int[4 * BITS];
    for (int i = 0; i < BITS; i++) {
      int last = hints[i + 3 * BITS];
      distance[i] = 2 * hints[i] + last;
      distance[i + BITS] = 2 * hints[i + BITS] + last;
      distance[i + 2 * BITS] = 2 * hints[i + 2 * BITS] + last;
      distance[i + 3 * BITS] = last;
    }
    for (int i = 0; i < distance.length; i++) {
      distance[i] = ConstantTime.abs(8 * v[i] - Q * distance[i]);
    }
    for (int i = 0; i < distance.length; i++) {
      distance[i] = ConstantTime.abs(4 * Q - ConstantTime.abs(4 * Q - distance[i]));
    }
    for (int i = 0; i < BITS; i++) {
      int sum = distance[i] + distance[i + BITS] + distance[i + 2 * BITS] + distance[i + 3 * BITS];
      distance[i] = ConstantTime.less(sum, 8 * Q);
    }
    int[] near = Arrays.copyOf(distance, BITS);
    byte[] bits = BitOrder.LSB_FIRST.pack(near, 1);
    Secret.wipe(distance, near);
    return bits;
  }
}
