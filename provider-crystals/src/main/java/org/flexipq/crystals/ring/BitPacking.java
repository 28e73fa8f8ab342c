package org.flexipq.crystals.ring;

import org.flexipq.core.hash.Words;

/**
 * Writes numbers of d bits one after another, lowest bit first. This is ByteEncode and ByteDecode
 * of FIPS 203 (algorithms 5 and 6), and SimpleBitPack and SimpleBitUnpack of FIPS 204 (algorithms
 * 16 and 18). Only d and the counts decide branches and indices.
 *
 * <p>The count must be that of whole polynomials, so the bits fill whole words. The width d is at
 * most 20. To save steps, the loops move a <i>group</i> of two, four or eight values at once.
 */
public final class BitPacking {
  /** Four such values fit a word, even if they start at the last bit of a byte. */
  private static final int WIDEST_IN_FOURS = 14;

  /** Eight values always start at a byte's first bit, and eight such values fit a word. */
  private static final int WIDEST_IN_EIGHTS = 8;

  private BitPacking() {}

  /** Returns the bytes that so many polynomials take. */
  public static int size(int polynomials, int d) {
    return polynomials * NttSchedule.N / Byte.SIZE * d;
  }

  /** Writes all the values, which are in [0, 2^d). */
  public static void pack(int[] values, int d, byte[] out, int offset) {
    pack(values, 0, values.length, d, out, offset);
  }

  /** Writes the values whose indices are in [from, to). They are in [0, 2^d). */
  public static void pack(int[] values, int from, int to, int d, byte[] out, int offset) {
    int groupSize = d <= WIDEST_IN_FOURS ? 4 : 2;
    int groupBits = groupSize * d;
    long pending = 0;
    int pendingBits = 0;
    int position = offset;
    for (int i = from; i < to; i += groupSize) {
      long group = values[i] | (long) values[i + 1] << d;
      if (groupSize == 4) {
        group |= (long) (values[i + 2] | values[i + 3] << d) << (2 * d);
      }
      pending |= group << pendingBits;
      pendingBits += groupBits;
      if (pendingBits >= Long.SIZE) {
        Words.putLongLe(out, position, pending);
        position += Long.BYTES;
        pendingBits -= Long.SIZE;
        pending = group >>> (groupBits - pendingBits);
      }
    }
  }

  /** Returns a new vector of so many polynomials. */
  public static int[] unpack(byte[] in, int offset, int d, int polynomials) {
    int[] values = new int[polynomials * NttSchedule.N];
    unpack(in, offset, d, values, 0, values.length);
    return values;
  }

  /** Reads the values whose indices are in [from, to). */
  public static void unpack(byte[] in, int offset, int d, int[] values, int from, int to) {
    if (d <= WIDEST_IN_EIGHTS) {
      for (int i = from, bit = Byte.SIZE * offset; i < to; i += 8, bit += 8 * d) {
        long group = bitsFrom(in, bit);
        splitInFour(group, d, values, i);
        splitInFour(group >>> (4 * d), d, values, i + 4);
      }
    } else if (d <= WIDEST_IN_FOURS) {
      for (int i = from, bit = Byte.SIZE * offset; i < to; i += 4, bit += 4 * d) {
        splitInFour(bitsFrom(in, bit), d, values, i);
      }
    } else {
      int mask = (1 << d) - 1;
      for (int i = from, bit = Byte.SIZE * offset; i < to; i += 2, bit += 2 * d) {
        long group = bitsFrom(in, bit);
        values[i] = (int) group & mask;
        values[i + 1] = (int) (group >>> d) & mask;
      }
    }
  }

  private static void splitInFour(long group, int d, int[] values, int first) {
    int mask = (1 << d) - 1;
    values[first] = (int) group & mask;
    values[first + 1] = (int) (group >>> d) & mask;
    values[first + 2] = (int) (group >>> (2 * d)) & mask;
    values[first + 3] = (int) (group >>> (3 * d)) & mask;
  }

  /** Returns at least 57 bits from a position on or, near the end, all that are left. */
  private static long bitsFrom(byte[] in, int bit) {
    int start = Math.min(bit >>> 3, in.length - Long.BYTES);
    return Words.getLongLe(in, start) >>> (bit - Byte.SIZE * start);
  }
}
