package org.flexipq.crystals.ring;

import org.flexipq.core.hash.Words;

/**
 * Writes numbers of d bits one after another, lowest bit first. This is ByteEncode and ByteDecode
 * of FIPS 203 (algorithms 5 and 6), and SimpleBitPack and SimpleBitUnpack of FIPS 204 (algorithms
 * 16 and 18). Only d and the counts decide branches and indices.
 *
 * <p>The count must be that of whole polynomials, so the bits fill whole words. The width d is at
 * most 20.
 */
public final class BitPacking {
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
    long pending = 0;
    int pendingBits = 0;
    int position = offset;
    for (int i = from; i < to; i++) {
      pending |= (long) values[i] << pendingBits;
      pendingBits += d;
      if (pendingBits >= Integer.SIZE) {
        Words.putIntLe(out, position, (int) pending);
        position += Integer.BYTES;
        pending >>>= Integer.SIZE;
        pendingBits -= Integer.SIZE;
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
    long pending = 0;
    int pendingBits = 0;
    int position = offset;
    for (int i = from; i < to; i++) {
      if (pendingBits < d) {
        pending |= Integer.toUnsignedLong(Words.getIntLe(in, position)) << pendingBits;
        position += Integer.BYTES;
        pendingBits += Integer.SIZE;
      }
      values[i] = (int) pending & ((1 << d) - 1);
      pending >>>= d;
      pendingBits -= d;
    }
  }
}
