package org.flexipq.lattice.newhope;

import java.util.stream.IntStream;
import org.flexipq.api.internal.Secret;

/**
 * The number-theoretic transform and arithmetic modulo q, in loops that HotSpot turns into SIMD.
 *
 * <p>The transform has Pease's constant geometry. Each of five passes deals the values into four
 * rows, and runs two stages of butterflies across whole rows. Nothing is reduced on the way: values
 * stay below 2^17.
 */
final class NttLanes {
  private static final int N = NewHopeParameters.N;
  private static final int Q = NewHopeParameters.Q;
  private static final int ROW = N / 4;
  private static final int PASSES = 5;

  /** 1 / q modulo 2^16. Montgomery's reduction divides by R = 2^16. */
  private static final int Q_INVERSE = -12287;

  private static final int R = (1 << 16) % Q;

  /** The powers of 7, which has order 2N, times R. */
  private static final int[] ROOTS = new int[2 * N];

  private static final int[][] FORWARD;
  private static final int[][] BACKWARD;

  /** Undoes the factors that the backward transform leaves: 7^j, N, and 1 / R from a product. */
  private static final int[] UNTWIST = new int[N];

  static {
    for (int i = 0, power = R; i < 2 * N; i++, power = power * 7 % Q) {
      ROOTS[i] = power > Q / 2 ? power - Q : power;
    }
    for (int j = 0; j < N; j++) {
      UNTWIST[j] = ROOTS[-j & 2 * N - 1] * (R * (Q - (Q - 1) / N) % Q) % Q;
    }
    FORWARD = twiddles(1, 1);
    BACKWARD = twiddles(-1, 0);
  }

  private NttLanes() {}

  /**
   * Transforms small noise in place. As the scheme defines it, the input is in bit-reversed order.
   */
  static int[] forward(int[] x) {
    transform(x, FORWARD);
    reduce(x);
    return x;
  }

  /** Returns a s + e, coefficient by coefficient, in place of e. */
  static int[] multiplyAdd(int[] a, int[] s, int[] e) {
    int[] product = a.clone();
    multiply(product, s);
    addScaled(e, product);
    reduce(e);
    Secret.wipe(product);
    return e;
  }

  /** Returns the inverse transform of a s, plus small noise e, in place of e. */
  static int[] backwardProductAdd(int[] a, int[] s, int[] e) {
    int[] product = a.clone();
    multiply(product, s);
    int[] x = new int[N];
    for (int i = 0; i < N; i++) {
      x[i] = product[Reversal.OF[i]];
    }
    transform(x, BACKWARD);
    multiply(x, UNTWIST);
    for (int i = 0; i < N; i++) {
      e[i] += x[i];
    }
    reduce(e);
    Secret.wipe(product, x);
    return e;
  }

  /** Takes values under 2^18 in size to [0, q). */
  static void reduce(int[] x) {
    for (int i = 0; i < x.length; i++) {
      int rest = x[i] - Q * ((x[i] * 5461 + (1 << 25)) >> 26);
      x[i] = rest + (Q & rest >> 31);
    }
  }

  private static void transform(int[] x, int[][] twiddles) {
    int[] a = new int[ROW];
    int[] b = new int[ROW];
    int[] c = new int[ROW];
    int[] d = new int[ROW];
    for (int pass = 0; pass < PASSES; pass++) {
      deal(x, a, b, c, d);
      butterflies(a, b, twiddles[3 * pass]);
      butterflies(c, d, twiddles[3 * pass]);
      butterflies(a, c, twiddles[3 * pass + 1]);
      butterflies(b, d, twiddles[3 * pass + 2]);
      System.arraycopy(a, 0, x, 0, ROW);
      System.arraycopy(b, 0, x, ROW, ROW);
      System.arraycopy(c, 0, x, 2 * ROW, ROW);
      System.arraycopy(d, 0, x, 3 * ROW, ROW);
    }
    Secret.wipe(a, b, c, d);
  }

  private static void deal(int[] x, int[] a, int[] b, int[] c, int[] d) {
    for (int i = 0; i < ROW; i++) {
      a[i] = x[4 * i];
      b[i] = x[4 * i + 1];
      c[i] = x[4 * i + 2];
      d[i] = x[4 * i + 3];
    }
  }

  private static void butterflies(int[] even, int[] odd, int[] twiddles) {
    for (int i = 0; i < even.length; i++) {
      int t = montgomery(odd[i] * twiddles[i]);
      odd[i] = even[i] - t;
      even[i] += t;
    }
  }

  private static void multiply(int[] x, int[] y) {
    for (int i = 0; i < x.length; i++) {
      x[i] = montgomery(x[i] * y[i]);
    }
  }

  /** Adds x R. */
  private static void addScaled(int[] sum, int[] x) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += montgomery(x[i] * (R * R % Q));
    }
  }

  /** Returns x / R modulo q, of a size up to |x| / R + q / 2. */
  private static int montgomery(int x) {
    return (x - Q * ((x * (Q_INVERSE << 16)) >> 16)) >> 16;
  }

  /**
   * Joining transforms of m points takes 7^((2i + twist) N / 2m) at point i, to the power {@code
   * sign}. A pass needs that once for m, and for both halves of 2m.
   */
  private static int[][] twiddles(int sign, int twist) {
    int[][] twiddles = new int[3 * PASSES][ROW];
    for (int pass = 0, m = 1; pass < PASSES; pass++, m *= 4) {
      int unit = sign * ROW / m;
      for (int k = 0; k < ROW; k++) {
        int exponent = 2 * (k * m / ROW) + twist;
        twiddles[3 * pass][k] = ROOTS[2 * unit * exponent & 2 * N - 1];
        twiddles[3 * pass + 1][k] = ROOTS[unit * exponent & 2 * N - 1];
        twiddles[3 * pass + 2][k] = ROOTS[unit * (exponent + 2 * m) & 2 * N - 1];
      }
    }
    return twiddles;
  }

  private static final class Reversal {
    static final int[] OF = IntStream.range(0, N).map(i -> Integer.reverse(i) >>> 22).toArray();
  }
}
