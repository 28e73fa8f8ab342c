package org.flexipq.lattice.newhope;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/** Takes one bit from each four coefficients, 256 apart, by decoding in the lattice D4. */
final class Reconciliation {
  private static final int Q = NewHopeParameters.Q;
  private static final int BITS = NewHopeParameters.N / 4;

  private Reconciliation() {}

  /** Returns HelpRec: hints of two bits, which tell the other side where v lies in its cell. */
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
      // The estimate of x / q is exact, or one too small.
      int estimate = (x[i] * 5460) >> 26;
      multiples[i] = estimate + 1 + ConstantTime.less(x[i] - estimate * Q, Q);
    }
    for (int i = 0; i < x.length; i++) {
      x[i] = ConstantTime.abs(x[i] - Q * (multiples[i] + 1 & ~1));
    }
    for (int i = 0; i < BITS; i++) {
      // Near a whole point, round to the nearest multiple of 2q. Otherwise round down.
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

  /** Returns Rec: 256 bits, each 1 if v is near the point that the hints name. */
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
