package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * SHA-512's compression function (FIPS 180-4, section 6.4.2) on many blocks at once. In each table,
 * word j of lane i is {@code [j][i]}. The caller pads the messages.
 *
 * <p>It has the layout and the seven loops that {@link Sha256Lanes} explains, with words of 64 bits
 * and 80 rounds. Since 8 divides 80, each working variable again ends in its own array. The two
 * kernels cannot share their loops, as HotSpot vectorises a loop only for one type of array.
 */
final class Sha512Lanes {
  /** The most lanes. With its header, an array takes 16 + 8 * 270 = 34 * 64 bytes. */
  static final int CAPACITY = 270;

  /** The fewest lanes that are run. Short loops would make C2 settle on narrow vectors. */
  private static final int SHORTEST_LOOP = 100;

  private final long[][] working = new long[8][CAPACITY];
  private final long[][] schedule = new long[16][CAPACITY];
  private final long[][] state = new long[8][CAPACITY];

  /** Returns the 16 words of the next block, to be filled in. Compressing overwrites them. */
  long[][] block() {
    return schedule;
  }

  /** Returns the 8 words of the state: after the last block, the digest. */
  long[][] state() {
    return state;
  }

  /** Gives every lane the same state, such as one from {@link Sha512#midstate}. */
  void start(long[] midstate) {
    for (int j = 0; j < 8; j++) {
      Arrays.fill(state[j], midstate[j]);
    }
  }

  /** Compresses the block into the state of the first {@code lanes} lanes. */
  void compress(int lanes) {
    int n = Math.max(lanes, SHORTEST_LOOP);
    for (int j = 0; j < 8; j++) {
      System.arraycopy(state[j], 0, working[j], 0, n);
    }
    for (int t = 0; t < 80; t++) {
      round(t, n);
    }
    for (int j = 0; j < 8; j++) {
      add(state[j], working[j], 0, n);
    }
  }

  /** Overwrites whatever is left of past blocks and states. */
  void wipe() {
    Secret.wipe(working);
    Secret.wipe(schedule);
    Secret.wipe(state);
  }

  private void round(int t, int n) {
    long[] w = schedule[t & 15];
    if (t >= 16) {
      addSigma0(w, schedule[(t - 15) & 15], schedule[(t - 7) & 15], n);
      addSigma1(w, schedule[(t - 2) & 15], n);
    }
    long[] a = working[-t & 7];
    long[] e = working[(4 - t) & 7];
    long[] h = working[(7 - t) & 7];
    add(h, w, Sha512.K[t], n);
    addSum1(h, e, n);
    addChoice(h, working[(3 - t) & 7], e, working[(5 - t) & 7], working[(6 - t) & 7], n);
    addSum0(h, a, n);
    addMajority(h, a, working[(1 - t) & 7], working[(2 - t) & 7], n);
  }

  private static void addSigma0(long[] w, long[] x, long[] y, int n) {
    for (int i = 0; i < n; i++) {
      w[i] += Sha512.sigma0(x[i]) + y[i];
    }
  }

  private static void addSigma1(long[] w, long[] x, int n) {
    for (int i = 0; i < n; i++) {
      w[i] += Sha512.sigma1(x[i]);
    }
  }

  private static void add(long[] h, long[] w, long k, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += w[i] + k;
    }
  }

  private static void addSum1(long[] h, long[] e, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += Sha512.sum1(e[i]);
    }
  }

  private static void addChoice(long[] h, long[] d, long[] e, long[] f, long[] g, int n) {
    for (int i = 0; i < n; i++) {
      long t1 = h[i] + Sha512.choose(e[i], f[i], g[i]);
      h[i] = t1;
      d[i] += t1;
    }
  }

  private static void addSum0(long[] h, long[] a, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += Sha512.sum0(a[i]);
    }
  }

  private static void addMajority(long[] h, long[] a, long[] b, long[] c, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += Sha512.majority(a[i], b[i], c[i]);
    }
  }
}
