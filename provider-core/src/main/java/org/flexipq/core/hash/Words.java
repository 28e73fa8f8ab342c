package org.flexipq.core.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads, writes and combines words in byte arrays, at any offset. {@code Le} in a name means
 * little-endian, and {@code Be} big-endian.
 */
public final class Words {
  private static final VarHandle SHORT_LE = view(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INT_BE = view(int[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle INT_LE = view(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONG_BE = view(long[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle LONG_LE = view(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** Returns 16 bits, unsigned. */
  public static int getShortLe(byte[] bytes, int offset) {
    return (short) SHORT_LE.get(bytes, offset) & 0xffff;
  }

  public static void putShortLe(byte[] bytes, int offset, int word) {
    SHORT_LE.set(bytes, offset, (short) word);
  }

  public static int getIntBe(byte[] bytes, int offset) {
    return (int) INT_BE.get(bytes, offset);
  }

  public static void putIntBe(byte[] bytes, int offset, int word) {
    INT_BE.set(bytes, offset, word);
  }

  public static int getIntLe(byte[] bytes, int offset) {
    return (int) INT_LE.get(bytes, offset);
  }

  public static void putIntLe(byte[] bytes, int offset, int word) {
    INT_LE.set(bytes, offset, word);
  }

  public static long getLongBe(byte[] bytes, int offset) {
    return (long) LONG_BE.get(bytes, offset);
  }

  public static void putLongBe(byte[] bytes, int offset, long word) {
    LONG_BE.set(bytes, offset, word);
  }

  public static long getLongLe(byte[] bytes, int offset) {
    return (long) LONG_LE.get(bytes, offset);
  }

  public static void putLongLe(byte[] bytes, int offset, long word) {
    LONG_LE.set(bytes, offset, word);
  }

  /**
   * Reads from 1 to 8 bytes as a little-endian number. The caller must check that they lie within
   * the array.
   */
  static long getPartialLongLe(byte[] bytes, int offset, int length) {
    long word = 0;
    if (bytes.length >= Long.BYTES) {
      // One read of 8 bytes is faster than a loop. Near the array's end, it starts early.
      int from = Math.min(offset, bytes.length - Long.BYTES);
      word = getLongLe(bytes, from) >>> (8 * (offset - from));
    } else {
      for (int i = 0; i < length; i++) {
        word |= (bytes[offset + i] & 0xffL) << (8 * i);
      }
    }
    return word & (-1L >>> (Long.SIZE - 8 * length));
  }

  /** Writes the lowest {@code length} bytes of a word, little-endian. */
  static void putPartialLongLe(byte[] bytes, int offset, int length, long word) {
    for (int i = 0; i < length; i++) {
      bytes[offset + i] = (byte) (word >>> (8 * i));
    }
  }

  /** XORs {@code length} bytes into {@code target}. */
  public static void xor(byte[] source, int from, byte[] target, int to, int length) {
    int words = length & -Long.BYTES;
    for (int i = 0; i < words; i += Long.BYTES) {
      putLongLe(target, to + i, getLongLe(target, to + i) ^ getLongLe(source, from + i));
    }
    for (int i = words; i < length; i++) {
      target[to + i] = (byte) (target[to + i] ^ source[from + i]);
    }
  }

  /** ORs big-endian words into {@code target} if the mask is -1, and not if it is 0. */
  static void orMaskedBe(int[] words, int mask, byte[] target) {
    for (int i = 0; i < words.length; i++) {
      putIntBe(target, 4 * i, getIntBe(target, 4 * i) | (words[i] & mask));
    }
  }

  private static VarHandle view(Class<?> type, ByteOrder order) {
    return MethodHandles.byteArrayViewVarHandle(type, order);
  }
}
