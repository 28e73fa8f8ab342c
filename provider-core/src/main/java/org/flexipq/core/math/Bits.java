package org.flexipq.core.math;

/** Vectors over GF(2): bit j is bit j mod 64 of word j / 64. Bits past the length are zero. */
public final class Bits {
  private Bits() {}

  public static int words(int length) {
    return (length + Long.SIZE - 1) / Long.SIZE;
  }

  /** Reads {@code count} bytes, lowest bit first, as the start of a vector of a given length. */
  public static long[] fromBytes(byte[] bytes, int offset, int count, int length) {
    long[] bits = new long[words(length)];
    for (int i = 0; i < count; i++) {
      bits[i >> 3] |= (bytes[offset + i] & 0xffL) << (8 * i);
    }
    return truncate(bits, length);
  }

  public static void toBytes(long[] bits, byte[] out, int offset, int count) {
    for (int i = 0; i < count; i++) {
      out[offset + i] = (byte) (bits[i >> 3] >>> (8 * i));
    }
  }

  /** Clears the last word's bits from {@code length} on, and returns the vector. */
  public static long[] truncate(long[] bits, int length) {
    bits[bits.length - 1] &= -1L >>> -length;
    return bits;
  }

  /** Returns all ones if the bit is set. */
  public static long mask(long[] bits, int index) {
    return -((bits[index >> 6] >>> index) & 1);
  }

  public static long[] slice(long[] bits, int from, int length) {
    long[] slice = new long[words(length)];
    for (int i = 0; i < length; i++) {
      slice[i >> 6] |= mask(bits, from + i) & (1L << i);
    }
    return slice;
  }

  /** Adds the first {@code length} bits of the source to the target, from bit {@code at} on. */
  public static void add(long[] target, int at, long[] source, int length) {
    for (int i = 0, to = at; i < length; i++, to++) {
      target[to >> 6] ^= mask(source, i) & (1L << to);
    }
  }

  /** Adds a vector that is no longer than the target. */
  public static void add(long[] target, long[] source) {
    for (int i = 0; i < source.length; i++) {
      target[i] ^= source[i];
    }
  }

  /** Sets a bit whose index is secret, by touching every word. */
  public static void setSecretly(long[] bits, int index) {
    for (int i = 0; i < bits.length; i++) {
      bits[i] |= (1L << index) & ConstantTime.equal(i, index >> 6);
    }
  }

  /** Returns the XOR of the words from an offset on, each ANDed with its mask. */
  public static long sumMasked(long[] words, int offset, long[] masks) {
    long sum = 0;
    for (int i = 0; i < masks.length; i++) {
      sum ^= words[offset + i] & masks[i];
    }
    return sum;
  }

  public static int weight(long[] bits) {
    int weight = 0;
    for (long word : bits) {
      weight += Long.bitCount(word);
    }
    return weight;
  }
}
