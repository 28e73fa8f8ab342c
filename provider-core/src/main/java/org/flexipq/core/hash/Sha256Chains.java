package org.flexipq.core.hash;

import java.util.Arrays;

/**
 * {@link HashChains} of SHA-256, with one chain in each lane. The values stay in lanes from the
 * seed to the public end.
 *
 * <p>The prefix is whole blocks, and the rest of a step fits one block with its padding. A header
 * ends inside a word, the <em>border</em>, so each later word of the block joins parts of two words
 * of the last digest. With a header of 22 bytes, and a value of the four words v0 to v3:
 *
 * <pre>
 * word    0 to 4   5 (the border)    6 to 8             9            10 to 14   15
 * holds   header   end of header,    end of v(k),       end of v3,   zeros      length
 *                  start of v0       start of v(k + 1)  and 0x80                in bits
 * </pre>
 *
 * <p>The words before the border are the same in all steps of a chain, so their rounds, the first
 * five of SHA-256's 64, are computed only once.
 */
final class Sha256Chains implements ChainEngine {
  private static final int LENGTH_WORD = 15;

  /** The word that would follow a message of whole words: the padding's first bit, and zeros. */
  private static final int PADDING = 0x8000_0000;

  private final Sha256Lanes sha = new Sha256Lanes();
  private final Sha256Lanes.HeadStart headStart;
  private final int prefixSize;
  private final int headerSize;
  private final int n;
  private final int border;

  /** The bits of the border that belong to the header: 8, 16 or 24. */
  private final int shift;

  /** Each header's last four bytes, of which the border takes the last {@link #shift} bits. */
  private final int[] headerEnds = Sha256Lanes.newWords(1)[0];

  Sha256Chains(byte[] prefix, int headerSize, int n) {
    this.headerSize = headerSize;
    this.n = n;
    prefixSize = prefix.length;
    border = headerSize / Integer.BYTES;
    shift = headerSize % Integer.BYTES * Byte.SIZE;
    headStart = new Sha256Lanes.HeadStart(Sha256.midstate(prefix), border);
  }

  /** Refuses a step that does not have the layout above. */
  static void checkSizes(int prefixSize, int headerSize, int valueSize) {
    boolean hasBorder = headerSize > Integer.BYTES && headerSize % Integer.BYTES != 0;
    boolean fitsABlock = headerSize + valueSize + 1 + Long.BYTES <= Sha256.BLOCK_SIZE;
    boolean isAligned = prefixSize % Sha256.BLOCK_SIZE == 0 && valueSize % Integer.BYTES == 0;
    if (!hasBorder || !fitsABlock || !isAligned) {
      throw new IllegalArgumentException("chains of SHA-256 cannot have these sizes");
    }
  }

  @Override
  public byte[] ends(byte[] seed, byte[] headers, byte[] mask, int steps) {
    int total = headers.length / headerSize;
    byte[] ends = new byte[total * n];
    for (int first = 0, count; first < total; first += count) {
      count = Passes.nextSize(total - first, Sha256Lanes.CAPACITY);
      for (int k = 0; k < seed.length / Integer.BYTES; k++) {
        Arrays.fill(sha.state()[k], Words.getIntBe(seed, k * Integer.BYTES));
      }
      load(headers, first, count);
      flipHeaders(mask, count);
      step(0, seed.length, count);
      flipHeaders(mask, count);
      for (int j = 0; j < steps; j++) {
        step(j, n, count);
      }
      for (int k = 0; k < n / Integer.BYTES; k++) {
        Sha256Lanes.scatter(sha.state()[k], count, ends, first * n + k * Integer.BYTES, n);
      }
    }
    return ends;
  }

  /** The head start depends on the prefix and the headers alone, which are public. */
  @Override
  public void wipe() {
    sha.wipe();
  }

  private void load(byte[] headers, int first, int count) {
    int offset = first * headerSize;
    for (int k = 0; k < border; k++) {
      Sha256Lanes.gather(
          headers, offset + k * Integer.BYTES, headerSize, headStart.words[k], count);
    }
    Sha256Lanes.gather(headers, offset + headerSize - Integer.BYTES, headerSize, headerEnds, count);
  }

  /** Applies the mask to the headers, or takes it off again, and runs their rounds. */
  private void flipHeaders(byte[] mask, int count) {
    for (int k = 0; k < border; k++) {
      xor(headStart.words[k], Words.getIntBe(mask, k * Integer.BYTES));
    }
    xor(headerEnds, Words.getIntBe(mask, headerSize - Integer.BYTES));
    sha.prepare(headStart, count);
  }

  /** Replaces the value, which is the start of the state, by the hash of step j. */
  private void step(int j, int valueSize, int count) {
    int[][] block = sha.block();
    int[][] value = sha.state();
    int words = valueSize / Integer.BYTES;
    putBorder(block[border], headerEnds, j, value[0], shift);
    for (int k = 1; k < words; k++) {
      join(block[border + k], value[k - 1], value[k], shift);
    }
    putEnd(block[border + words], value[words - 1], shift);
    for (int k = border + words + 1; k < LENGTH_WORD; k++) {
      Arrays.fill(block[k], 0);
    }
    Arrays.fill(block[LENGTH_WORD], Byte.SIZE * (prefixSize + headerSize + valueSize));
    sha.compressFrom(headStart, count);
  }

  private static void xor(int[] word, int mask) {
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] ^= mask;
    }
  }

  private static void putBorder(int[] word, int[] headerEnd, int j, int[] next, int shift) {
    int rest = Integer.SIZE - shift;
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] = (headerEnd[lane] + j) << rest | next[lane] >>> shift;
    }
  }

  private static void join(int[] word, int[] previous, int[] next, int shift) {
    int rest = Integer.SIZE - shift;
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] = previous[lane] << rest | next[lane] >>> shift;
    }
  }

  private static void putEnd(int[] word, int[] previous, int shift) {
    int rest = Integer.SIZE - shift;
    int padding = PADDING >>> shift;
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] = previous[lane] << rest | padding;
    }
  }
}
