package org.flexipq.core.hash;

import static java.lang.Long.rotateLeft;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * Keccak-f[1600] (FIPS 202, section 3) on many states at once. Word (x, y) of lane i is {@code
 * state[x + 5y][i]}. A round is these loops over the lanes, and one more for iota:
 *
 * <pre>
 * parity     C[x] = A[x, 0] ^ ... ^ A[x, 4]           for each x
 * effect     D = C[x - 1] ^ rot(C[x + 1], 1)          for each x
 * thetaRho   A[x, y] = rot(A[x, y] ^ D, r[x, y])      for each x, all five y in one loop
 * chi        B[x, y] ^= ~B[x + 1, y] &amp; B[x + 2, y]    for each y, all five x in one loop
 * </pre>
 *
 * <p>Step pi, B[y, 2x + 3y] = A[x, y], only renames words. So it moves the references to the
 * arrays, and no data. Every other step works in place, which keeps the memory traffic low: that
 * traffic, and not the arithmetic, limits this kernel. Where {@link EngineChoice} offers the {@link
 * VectorKernels}, they take the place of these loops.
 */
final class KeccakLanes {
  /** The most lanes: 34 of the widest vectors. */
  static final int CAPACITY = 272;

  /** The fewest lanes that are run. Short loops would make C2 settle on narrow vectors. */
  private static final int SHORTEST_LOOP = 100;

  private final EngineChoice choice;

  private long[][] state;

  /** Room for the references to the same 25 arrays, in the order that step pi gives them. */
  private long[][] moved;

  private final long[][] parity;
  private final long[] effect;

  /** What the {@link VectorKernels} need beside the states, from their first use on. */
  private long[][] spare = {};

  /** Makes room for so many lanes, up to {@link #CAPACITY}. */
  KeccakLanes(EngineChoice choice, int capacity) {
    this.choice = choice;
    state = newWords(Keccak.WORDS, capacity);
    moved = state.clone();
    parity = newWords(5, capacity);
    effect = new long[state[0].length];
  }

  /**
   * Returns a table of so many words for each lane. An array has room for whole vectors of 8 lanes.
   * Six more elements and its header of 16 bytes then make it a multiple of 64 bytes.
   */
  static long[][] newWords(int words, int capacity) {
    long[][] table = new long[words][];
    for (int j = 0; j < words; j++) {
      table[j] = new long[(capacity + 7) / 8 * 8 + 6];
    }
    return table;
  }

  /** Returns one word of every state. The array holds that word only until the next permutation. */
  long[] word(int index) {
    return state[index];
  }

  /** Permutes the first {@code lanes} states (FIPS 202, section 3.3). */
  void permute(int lanes) {
    VectorKernels vectors = choice.vectors();
    if (vectors != null) {
      spare = spare.length > 0 ? spare : vectors.newSpare();
      vectors.permute(state, spare, lanes);
      return;
    }
    int n = Math.min(Math.max(lanes, SHORTEST_LOOP), effect.length);
    for (long constant : Keccak.ROUND_CONSTANTS) {
      round(constant, n);
    }
  }

  /** Zeroes the first {@code lanes} states, for new messages. */
  void clear(int lanes) {
    for (long[] word : state) {
      Arrays.fill(word, 0, lanes, 0);
    }
  }

  /** Zeroes all states, and the temporary values that were derived from them. */
  void wipe() {
    clear(effect.length);
    for (long[] word : parity) {
      Arrays.fill(word, 0);
    }
    Arrays.fill(effect, 0);
    Secret.wipe(spare);
  }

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
