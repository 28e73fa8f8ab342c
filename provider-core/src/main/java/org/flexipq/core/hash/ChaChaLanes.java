package org.flexipq.core.hash;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** ChaCha's permutation, without its final addition, on many states at once. */
public final class ChaChaLanes {
  /** Shorter loops would teach the compiler to use narrow vectors from then on. */
  public static final int SHORTEST_LOOP = 200;

  private static final byte[] SIGMA = "expand 32-byte k".getBytes(US_ASCII);

  private ChaChaLanes() {}

  /** Returns one of the four words that a state of the key stream starts with. */
  public static int sigma(int word) {
    return Words.getIntLe(SIGMA, 4 * word);
  }

  /** Permutes the first {@code lanes} states, or more. Word j of lane i is {@code x[j][i]}. */
  public static void permute(int[][] x, int lanes, int rounds) {
    int n = Math.max(lanes, SHORTEST_LOOP);
    for (int round = 0; round < rounds; round++) {
      int slant = round & 1;
      for (int i = 0; i < 4; i++) {
        quarterRound(
            x[i],
            x[4 + (i + slant & 3)],
            x[8 + (i + 2 * slant & 3)],
            x[12 + (i + 3 * slant & 3)],
            n);
      }
    }
  }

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
