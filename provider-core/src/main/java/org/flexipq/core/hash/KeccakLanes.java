package org.flexipq.core.hash;

import static java.lang.Long.rotateLeft;

import java.util.Arrays;

/** Keccak-f[1600] on many states at once. Word x + 5y of lane i is {@code [x + 5y][i]}. */
final class KeccakLanes {
  /** 6 mod 8, so that each array fills whole cache lines and all share their alignment. */
  static final int CAPACITY = 270;

  /** Shorter loops would teach the compiler to use narrow vectors from then on. */
  private static final int SHORTEST_LOOP = 100;

  private long[][] state = new long[25][CAPACITY];
  private long[][] moved = state.clone();
  private final long[][] parity = new long[5][CAPACITY];
  private final long[] effect = new long[CAPACITY];

  /** Returns one word of every state. Each permutation moves the words to other arrays. */
  long[] word(int index) {
    return state[index];
  }

  /** Permutes the first {@code lanes} states (FIPS 202, section 3.3). */
  void permute(int lanes) {
    int n = Math.max(lanes, SHORTEST_LOOP);
    for (long constant : Keccak.ROUND_CONSTANTS) {
      round(constant, n);
    }
  }

  void clear() {
    for (long[] word : state) {
      Arrays.fill(word, 0);
    }
  }

  void wipe() {
    clear();
    for (long[] word : parity) {
      Arrays.fill(word, 0);
    }
    Arrays.fill(effect, 0);
  }

  /** Step pi moves the references, not the data. */
  private void round(long constant, int n) {
    long[][] a = state;
    long[][] b = moved;
    for (int x = 0; x < 5; x++) {
      parity(parity[x], a[x], a[x + 5], a[x + 10], a[x + 15], a[x + 20], n);
    }
    for (int x = 0; x < 5; x++) {
      effect(effect, parity[(x + 4) % 5], parity[(x + 1) % 5], n);
      thetaRho(a, x, effect, n);
      for (int y = 0; y < 5; y++) {
        b[y + 5 * ((2 * x + 3 * y) % 5)] = a[x + 5 * y];
      }
    }
    for (int row = 0; row < 25; row += 5) {
      chi(b[row], b[row + 1], b[row + 2], b[row + 3], b[row + 4], n);
    }
    iota(b[0], constant, n);
    state = b;
    moved = a;
  }

  private static void parity(long[] sum, long[] a, long[] b, long[] c, long[] d, long[] e, int n) {
    for (int i = 0; i < n; i++) {
      sum[i] = a[i] ^ b[i] ^ c[i] ^ d[i] ^ e[i];
    }
  }

  private static void effect(long[] effect, long[] left, long[] right, int n) {
    for (int i = 0; i < n; i++) {
      effect[i] = left[i] ^ rotateLeft(right[i], 1);
    }
  }

  private static void thetaRho(long[][] state, int x, long[] effect, int n) {
    long[] a = state[x];
    long[] b = state[x + 5];
    long[] c = state[x + 10];
    long[] d = state[x + 15];
    long[] e = state[x + 20];
    int p = Keccak.ROTATIONS[x];
    int q = Keccak.ROTATIONS[x + 5];
    int r = Keccak.ROTATIONS[x + 10];
    int s = Keccak.ROTATIONS[x + 15];
    int t = Keccak.ROTATIONS[x + 20];
    for (int i = 0; i < n; i++) {
      long theta = effect[i];
      a[i] = rotateLeft(a[i] ^ theta, p);
      b[i] = rotateLeft(b[i] ^ theta, q);
      c[i] = rotateLeft(c[i] ^ theta, r);
      d[i] = rotateLeft(d[i] ^ theta, s);
      e[i] = rotateLeft(e[i] ^ theta, t);
    }
  }

  private static void chi(long[] a, long[] b, long[] c, long[] d, long[] e, int n) {
    for (int i = 0; i < n; i++) {
      long p = a[i];
      long q = b[i];
      long r = c[i];
      long s = d[i];
      long t = e[i];
      a[i] = p ^ (~q & r);
      b[i] = q ^ (~r & s);
      c[i] = r ^ (~s & t);
      d[i] = s ^ (~t & p);
      e[i] = t ^ (~p & q);
    }
  }

  private static void iota(long[] a, long constant, int n) {
    for (int i = 0; i < n; i++) {
      a[i] ^= constant;
    }
  }
}
