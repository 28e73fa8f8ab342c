package org.flexipq.core.hash;

import static java.nio.charset.StandardCharsets.US_ASCII;

/**
 * ChaCha's permutation (RFC 8439, section 2.3) on many states at once, in lanes. A caller that
 * wants a key stream adds the starting state afterwards.
 *
 * <p>A state is a matrix of 4 by 4 words, and word j of lane i is {@code x[j][i]}. One loop runs a
 * whole quarter round, so each word is loaded and stored once in a round.
 */
public final class ChaChaLanes {
  /** The fewest lanes that are run. Short loops would make C2 settle on narrow vectors. */
  public static final int SHORTEST_LOOP = 200;

  private static final byte[] SIGMA = "expand 32-byte k".getBytes(US_ASCII);

  private ChaChaLanes() {}

  /** Returns word 0, 1, 2 or 3 of the constant that is the first row of a key stream's state. */
  public static int sigma(int word) {
    return Words.getIntLe(SIGMA, 4 * word);
  }

  /**
   * Permutes the first {@code lanes} states, and at least {@link #SHORTEST_LOOP} of them, so no
   * array may be shorter than that.
   */
  public static void permute(int[][] x, int lanes, int rounds) {
    int n = Math.max(lanes, SHORTEST_LOOP);
    for (int round = 0; round < rounds; round++) {
      // Even rounds mix the columns. Odd ones mix the diagonals, which shift by 1 in each row.
      int shift = round & 1;
      for (int i = 0; i < 4; i++) {
        quarterRound(
            x[i],
            x[4 + (i + shift & 3)],
            x[8 + (i + 2 * shift & 3)],
            x[12 + (i + 3 * shift & 3)],
            n);
      }
    }
  }

  /** Runs the quarter round of RFC 8439, section 2.1, in each of the first n lanes. */
  private static void quarterRound(int[] as, int[] bs, int[] cs, int[] ds, int n) {
    for (int i = 0; i < n; i++) {
      int a = as[i] + bs[i];
      int d = Integer.rotateLeft(ds[i] ^ a, 16);
      int c = cs[i] + d;
      int b = Integer.rotateLeft(bs[i] ^ c, 12);
      a += b;
      d = Integer.rotateLeft(d ^ a, 8);
      c += d;
      as[i] = a;
      bs[i] = Integer.rotateLeft(b ^ c, 7);
      cs[i] = c;
      ds[i] = d;
    }
  }
}
