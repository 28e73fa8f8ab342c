package org.flexipq.zk.code;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.Gf256;

/**
 * The parity-check matrix H = (I | R). R consists of square blocks that are cyclic or dyadic, or of
 * single random elements. Only the first column of each block is stored, and a product derives the
 * others as it goes. It takes the same time for every vector. Immutable.
 */
final class CheckMatrix {
  /** For each i, the low halves of all fields of 2^(i+1) bits. */
  private static final long[] HALVES = {
    0x5555555555555555L, 0x3333333333333333L, 0x0f0f0f0f0f0f0f0fL,
    0x00ff00ff00ff00ffL, 0x0000ffff0000ffffL, 0x00000000ffffffffL
  };

  private final CodeParameters set;
  private final int columnBits;

  /** strips[i][j] is word i of stored column j. */
  private final long[][] strips;

  CheckMatrix(CodeParameters set, byte[] seed) {
    this.set = set;
    columnBits = set.checks * set.width;
    int stored = set.checks / set.block;
    strips = new long[Bits.words(columnBits)][stored];
    int size = set.size(set.checks);
    byte[] bytes =
        new RandomOracle(set, new byte[0]).expand(RandomOracle.Use.MATRIX, 0, stored * size, seed);
    for (int j = 0; j < stored; j++) {
      long[] column = Bits.fromBytes(bytes, j * size, size, columnBits);
      for (int i = 0; i < column.length; i++) {
        strips[i][j] = column[i];
      }
    }
  }

  /** Returns H x. */
  long[] syndrome(long[] x) {
    long[] syndrome = product(x, columnBits);
    for (int i = 0; i < syndrome.length; i++) {
      syndrome[i] ^= x[i];
    }
    return Bits.truncate(syndrome, columnBits);
  }

  /** Returns the codeword (R m, m). */
  long[] codeword(long[] m) {
    long[] redundancy = product(m, 0);
    long[] word = Arrays.copyOf(redundancy, Bits.words(2 * columnBits));
    Secret.wipe(redundancy);
    Bits.add(word, columnBits, m, columnBits);
    return word;
  }

  /**
   * Returns R times the vector that starts at a bit, by Horner's rule over the bits of its
   * elements.
   */
  private long[] product(long[] x, int from) {
    long[] product = new long[strips.length];
    long[] masks = new long[set.checks];
    for (int bit = set.width - 1; bit >= 0; bit--) {
      for (int j = 0; j < masks.length; j++) {
        masks[j] = Bits.mask(x, from + j * set.width + bit);
      }
      for (int i = 0; i < product.length; i++) {
        product[i] = Gf256.timesX(product[i]);
      }
      addColumns(product, masks);
    }
    Secret.wipe(masks);
    return product;
  }

  private void addColumns(long[] sum, long[] masks) {
    if (set.structure == CodeParameters.Structure.RANDOM) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] ^= Bits.sumMasked(strips[i], 0, masks);
      }
      return;
    }
    if (set.block == set.checks) {
      addRotations(sum, masks);
      return;
    }
    long[] column = new long[sum.length];
    for (int j = 0; j < masks.length; j++) {
      if (j % set.block == 0) {
        int stored = j / set.block;
        Arrays.setAll(column, i -> strips[i][stored]);
      } else {
        advance(column, j % set.block);
      }
      for (int i = 0; i < sum.length; i++) {
        sum[i] ^= column[i] & masks[j];
      }
    }
  }

  /**
   * Adds the selected columns where R is one cyclic block. Every column is then a rotation of the
   * first, so each of its words is a window of 64 bits on the first column.
   */
  private void addRotations(long[] sum, long[] masks) {
    int p = set.block;
    int top = Long.SIZE * (sum.length - 1);
    long[] windows = new long[top + p];
    long window = 0;
    // Window k starts at the bit top - k, modulo p. The first 63 steps only fill it.
    for (int k = -63, bit = (top + 63) % p;
        k < windows.length;
        k++, bit = (bit == 0 ? p : bit) - 1) {
      window = (window << 1) | ((strips[bit >> 6][0] >>> bit) & 1);
      windows[Math.max(k, 0)] = window;
    }
    for (int i = 0; i < sum.length; i++) {
      sum[i] ^= Bits.sumMasked(windows, top - Long.SIZE * i, masks);
    }
    Bits.truncate(sum, p);
  }

  /** Turns column j - 1 of the blocks into column j. A block's column is exactly one word here. */
  private void advance(long[] column, int j) {
    if (set.structure == CodeParameters.Structure.CYCLIC) {
      for (int i = 0; i < column.length; i++) {
        column[i] = Long.rotateLeft(column[i], set.width);
      }
    } else {
      // Dyadic: entry i is a[i XOR j], so swap neighbouring fields for each bit of j XOR (j - 1).
      for (int step = set.width; step <= set.width * Integer.lowestOneBit(j); step *= 2) {
        long low = HALVES[Integer.numberOfTrailingZeros(step)];
        for (int i = 0; i < column.length; i++) {
          column[i] = ((column[i] & low) << step) | ((column[i] >>> step) & low);
        }
      }
    }
  }
}
