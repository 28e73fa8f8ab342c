package org.flexipq.lattice.newhope;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.ChaChaLanes;
import org.flexipq.core.hash.Words;

/**
 * All the ChaCha20 key streams of one seed at once: three of noise, and one block for dithering.
 *
 * <p>A coefficient takes one word of key stream, so a polynomial takes 64 blocks of 16 words. Lanes
 * 0 to 191 hold the polynomials with the nonces 0, 1 and 2, and lane 192 holds the first block of
 * nonce 3. The other 7 lanes only fill the kernel's shortest loop.
 *
 * <p>A word of key stream is the permuted word plus the starting word. The constructor adds the
 * counters and nonces, which differ between lanes. The shared words are added as they are read.
 */
final class NoiseLanes implements AutoCloseable {
  private static final int WORDS = 16;
  private static final int BLOCKS = NewHopeParameters.N / WORDS;
  private static final int LANES = ChaChaLanes.SHORTEST_LOOP;
  private static final int COUNTER = 12;
  private static final int NONCE = 14;

  private final int[][] state = new int[WORDS][];

  /** The starting words that all lanes share. */
  private final int[] start = new int[WORDS];

  /** Lane i is block i mod 64 of the stream whose nonce is i / 64. */
  NoiseLanes(byte[] seed) {
    for (int j = 0; j < WORDS; j++) {
      state[j] = new int[LANES];
      if (j < COUNTER) {
        start[j] = j < 4 ? ChaChaLanes.sigma(j) : Words.getIntLe(seed, 4 * (j - 4));
        Arrays.fill(state[j], start[j]);
      }
    }
    int[] counters = state[COUNTER];
    int[] nonces = state[NONCE];
    for (int i = 0; i < LANES; i++) {
      counters[i] = i % BLOCKS;
      nonces[i] = i / BLOCKS;
    }
    ChaChaLanes.permute(state, LANES, 20);
    for (int i = 0; i < LANES; i++) {
      counters[i] += i % BLOCKS;
      nonces[i] += i / BLOCKS;
    }
  }

  /**
   * Returns coefficients from -16 to 16. Each is the number of ones in a word's two outer bytes,
   * less the number in its two inner bytes. Inverting those turns k ones into 16 - k.
   */
  int[] polynomial(int nonce) {
    int[] noise = new int[NewHopeParameters.N];
    for (int j = 0; j < WORDS; j++) {
      int[] words = state[j];
      int first = start[j];
      for (int block = 0; block < BLOCKS; block++) {
        noise[WORDS * block + j] =
            Integer.bitCount((words[BLOCKS * nonce + block] + first) ^ 0x00ffff00) - 16;
      }
    }
    return noise;
  }

  /** Returns 256 bits, in eight words. */
  int[] dither() {
    int[] bits = new int[8];
    Arrays.setAll(bits, j -> state[j][3 * BLOCKS] + start[j]);
    return bits;
  }

  @Override
  public void close() {
    Secret.wipe(state);
    Secret.wipe(start);
  }
}
