package org.flexipq.hashsig.lms;

import java.util.Arrays;
import org.flexipq.core.hash.Passes;
import org.flexipq.core.hash.Sha256Lanes;
import org.flexipq.core.hash.Words;

/**
 * Whole LM-OTS chains of SHA-256, one in each lane. Their values stay in lanes from the seed to the
 * public end.
 *
 * <p>A step hashes I || q || i || j || value, which has at most 55 bytes, and so fits one block
 * with its padding. The value starts at byte 23, one byte before a word's border. So each word of
 * the block joins two words of the last digest. With the eight words v0 to v7 of n = 32:
 *
 * <pre>
 * word    0 to 3   4   5                        6 to 12                 13               14   15
 * holds   I        q   i, j, first byte of v0   rest of v(k), and       rest of v7,      0    length
 *                                               first byte of v(k + 1)  and 0x80              in bits
 * </pre>
 *
 * <p>With n = 24, the value ends two words earlier, and zeros fill the gap. All steps of a tree
 * start with I, so the first four of SHA-256's 64 rounds are computed only once.
 */
final class ChainLanes {
  private static final int Q_WORD = TreeHash.NUMBER_AT / Integer.BYTES;
  private static final int TAG_WORD = TreeHash.TAG_AT / Integer.BYTES;
  private static final int LENGTH_WORD = 15;

  /** The byte that starts SHA-256's padding. */
  private static final int PADDING = 0x80;

  private final Sha256Lanes sha = new Sha256Lanes();
  private final LmsParameters parameters;
  private final Sha256Lanes.HeadStart afterIdentifier;
  private final int[] q = new int[Sha256Lanes.CAPACITY];
  private final int[] i = new int[Sha256Lanes.CAPACITY];

  ChainLanes(LmsParameters parameters, byte[] identifier) {
    this.parameters = parameters;
    int[] words = new int[Q_WORD];
    Arrays.setAll(words, k -> Words.getIntBe(identifier, k * Integer.BYTES));
    afterIdentifier = sha.headStart(words);
  }

  /** Returns the p ends of each of {@code keys} one-time keys, from number {@code firstKey} on. */
  byte[] ends(byte[] seed, int firstKey, int keys) {
    int n = parameters.n();
    int p = parameters.p();
    byte[] ends = new byte[keys * p * n];
    for (int first = 0, count; first < keys * p; first += count) {
      count = Passes.nextSize(keys * p - first, Sha256Lanes.CAPACITY);
      for (int lane = 0; lane < count; lane++) {
        q[lane] = firstKey + (first + lane) / p;
        i[lane] = (first + lane) % p;
      }
      // Deriving a chain's start is a step from the seed.
      for (int k = 0; k < seed.length / Integer.BYTES; k++) {
        Arrays.fill(sha.state()[k], Words.getIntBe(seed, k * Integer.BYTES));
      }
      step(TreeHash.DERIVATION, seed.length, count);
      for (int j = 0; j < parameters.chainEnd(); j++) {
        step(j, n, count);
      }
      for (int k = 0; k < n / Integer.BYTES; k++) {
        Sha256Lanes.scatter(sha.state()[k], count, ends, first * n + k * Integer.BYTES, n);
      }
    }
    return ends;
  }

  void wipe() {
    sha.wipe();
  }

  /** Replaces the value, which is the start of the state, by H(I || q || i || j || value). */
  private void step(int j, int valueLength, int count) {
    int[][] block = sha.block();
    int[][] value = sha.state();
    int words = valueLength / Integer.BYTES;
    System.arraycopy(q, 0, block[Q_WORD], 0, q.length);
    putTag(block[TAG_WORD], i, j, value[0]);
    for (int k = 1; k < words; k++) {
      join(block[TAG_WORD + k], value[k - 1], value[k]);
    }
    putEnd(block[TAG_WORD + words], value[words - 1]);
    for (int k = TAG_WORD + words + 1; k < LENGTH_WORD; k++) {
      Arrays.fill(block[k], 0);
    }
    Arrays.fill(block[LENGTH_WORD], Byte.SIZE * (TreeHash.VALUE_AT + valueLength));
    sha.compressFirst(afterIdentifier, count);
  }

  private static void putTag(int[] word, int[] i, int j, int[] next) {
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] = i[lane] << 16 | j << 8 | next[lane] >>> 24;
    }
  }

  private static void join(int[] word, int[] previous, int[] next) {
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] = previous[lane] << 8 | next[lane] >>> 24;
    }
  }

  private static void putEnd(int[] word, int[] previous) {
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] = previous[lane] << 8 | PADDING;
    }
  }
}
