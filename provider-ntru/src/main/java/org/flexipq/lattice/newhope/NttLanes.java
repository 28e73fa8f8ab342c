package org.flexipq.lattice.newhope;

import java.util.stream.IntStream;
import org.flexipq.api.internal.Secret;

/**
 * The number-theoretic transform, and arithmetic modulo q = 12289, in loops that HotSpot turns into
 * SIMD code. With N = 1024, and rev reversing the ten bits of an index, NewHope defines:
 *
 * <pre>
 * forward(x)[i]  =       sum over j of x[rev(j)] 7^((2i + 1) j)
 * backward(y)[j] = 1/N * sum over i of y[i] 7^(-(2i + 1) j)
 * </pre>
 *
 * <p>Both take ten stages of Cooley-Tukey butterflies. In the usual order, the early stages have
 * inner loops too short for SIMD. So this class uses Pease's constant geometry, in which every
 * stage has the same shape. A pass does two stages, and joins each four transforms of m points into
 * one of 4m, for m = 1, 4, 16, 64 and 256. Before it, point i of transform t is x[i N/m + t].
 *
 * <pre>
 * deal x into rows     stage 1    stage 2     copy back
 * a[k] = x[4k]         a with b   a with c    x = a, b, c, d
 * b[k] = x[4k + 1]     c with d   b with d
 * c[k] = x[4k + 2]
 * d[k] = x[4k + 3]     column k holds point i = floor(k m / 256) of four transforms
 * </pre>
 *
 * <p>Only products are reduced. With R = 2^16, a stage takes a bound B on the absolute values to
 *
 * <pre>
 * B + B q / 2R + q / 2
 * </pre>
 *
 * <p>Inputs are at most q^2 / R + q / 2 = 8,449, so ten stages end below 116,000, which is under
 * 2^17. Any product with a value under q then fits {@link #montgomery}.
 */
final class NttLanes {
  private static final int N = NewHopeParameters.N;
  private static final int Q = NewHopeParameters.Q;
  private static final int ROW = N / 4;
  private static final int PASSES = 5;

  /** 1 / q modulo 2^16: q = 3 * 2^12 + 1, so q (1 - 3 * 2^12) = 1 - 9 * 2^24. */
  private static final int Q_INVERSE = -12287;

  /** Montgomery's factor R = 2^16, modulo q. */
  private static final int R = (1 << 16) % Q;

  /** A primitive 2N-th root of unity modulo q, so PSI^N = -1. */
  private static final int PSI = 7;

  /** 1 / N modulo q, because N (q - 1) / N = -1. */
  private static final int N_INVERSE = Q - (Q - 1) / N;

  /** round(2^26 / q), so that (x * BARRETT + 2^25) >> 26 is x / q, rounded, to within one. */
  private static final int BARRETT = 5461;

  /** ROOTS[i] = 7^i R, between -q/2 and q/2. The factor R cancels in {@link #montgomery}. */
  private static final int[] ROOTS = new int[2 * N];

  private static final int[][] FORWARD;
  private static final int[][] BACKWARD;

  /**
   * UNTWIST[j] = 7^-j R^2 / N completes the backward transform, whose butterflies only sum y[i]
   * 7^(-2ij). One R cancels in the multiplication by this table, and one the 1 / R left in a s.
   */
  private static final int[] UNTWIST = new int[N];

  static {
    for (int i = 0, power = R; i < 2 * N; i++, power = power * PSI % Q) {
      ROOTS[i] = power > Q / 2 ? power - Q : power;
    }
    for (int j = 0; j < N; j++) {
      UNTWIST[j] = ROOTS[-j & 2 * N - 1] * (R * N_INVERSE % Q) % Q;
    }
    FORWARD = twiddles(1, 1);
    BACKWARD = twiddles(-1, 0);
  }

  private NttLanes() {}

  /** Replaces x by forward(x), in [0, q), and returns it. The input is noise, from -16 to 16. */
  static int[] forward(int[] x) {
    transform(x, FORWARD);
    reduce(x);
    return x;
  }

  /** Replaces e by a s + e, coefficient by coefficient, and returns it. All are in [0, q). */
  static int[] multiplyAdd(int[] a, int[] s, int[] e) {
    int[] product = a.clone();
    multiply(product, s);
    addScaled(e, product);
    reduce(e);
    Secret.wipe(product);
    return e;
  }

  /** Replaces the noise e by backward(a s) + e, in [0, q), and returns it. */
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

  /** Reduces to [0, q) in place. Needs |x| below 2^18, so that x * BARRETT fits an int. */
  static void reduce(int[] x) {
    for (int i = 0; i < x.length; i++) {
      // rest is in (-q, q), so adding q to a negative one completes the reduction.
      int rest = x[i] - Q * ((x[i] * BARRETT + (1 << 25)) >> 26);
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

  /** (even, odd) becomes (even + w odd, even - w odd), where each twiddle is w R. */
  private static void butterflies(int[] even, int[] odd, int[] twiddles) {
    for (int i = 0; i < even.length; i++) {
      int t = montgomery(odd[i] * twiddles[i]);
      odd[i] = even[i] - t;
      even[i] += t;
    }
  }

  /** Replaces x by x y / R, coefficient by coefficient. */
  private static void multiply(int[] x, int[] y) {
    for (int i = 0; i < x.length; i++) {
      x[i] = montgomery(x[i] * y[i]);
    }
  }

  /** Adds x R to the sum, which cancels the 1 / R that {@link #multiply} left in x. */
  private static void addScaled(int[] sum, int[] x) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += montgomery(x[i] * (R * R % Q));
    }
  }

  /**
   * Returns x / R modulo q, with an absolute value of at most |x| / R + q / 2. Needs |x| below 2^31
   * - 2^15 q, which is more than 2^17 q.
   */
  private static int montgomery(int x) {
    // (x - q u) / R, where u = x / q modulo R, in [-R/2, R/2), makes the division exact.
    return (x - Q * ((x * (Q_INVERSE << 16)) >> 16)) >> 16;
  }

  /**
   * Returns three rows of twiddles for each pass. Joining two transforms of m points multiplies
   * point i of the second by w(m, i) = 7^(sign (2i + twist) N / 2m). Stage 1 needs w(m, i). Stage 2
   * needs w(2m, i) for the rows a and c, and w(2m, i + m) for b and d.
   *
   * @param sign 1 for the forward transform, and -1 for the backward one
   * @param twist 1 to sum with 7^((2i + 1) j), and 0 to sum with 7^(2ij)
   */
  private static int[][] twiddles(int sign, int twist) {
    int[][] twiddles = new int[3 * PASSES][ROW];
    for (int pass = 0, m = 1; pass < PASSES; pass++, m *= 4) {
      int unit = sign * ROW / m; // sign N / 4m
      for (int k = 0; k < ROW; k++) {
        int exponent = 2 * (k * m / ROW) + twist; // 2i + twist
        twiddles[3 * pass][k] = ROOTS[2 * unit * exponent & 2 * N - 1];
        twiddles[3 * pass + 1][k] = ROOTS[unit * exponent & 2 * N - 1];
        twiddles[3 * pass + 2][k] = ROOTS[unit * (exponent + 2 * m) & 2 * N - 1];
      }
    }
    return twiddles;
  }

  /** OF[i] = rev(i). It has a class of its own so that key generation does not build it. */
  private static final class Reversal {
    static final int[] OF = IntStream.range(0, N).map(i -> Integer.reverse(i) >>> 22).toArray();
  }
}
