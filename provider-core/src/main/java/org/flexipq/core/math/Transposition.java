package org.flexipq.core.math;

/** Transposes squares of bits. */
public final class Transposition {
  private Transposition() {}

  /** Exchanges bit j of word i with bit i of word j, in the 64 words from an offset. */
  public static void inPlace(long[] words, int offset) {
    threeSteps(words, offset, 8, 1, 0xffffffffL, 0x0000ffff0000ffffL, 0x00ff00ff00ff00ffL);
    threeSteps(words, offset, 1, 8, 0x0f0f0f0f0f0f0f0fL, 0x3333333333333333L, 0x5555555555555555L);
  }

  /**
   * Transposes 8 x 8 fields of {@code size} bits in each set of eight words, which stay in
   * registers.
   */
  private static void threeSteps(
      long[] words, int offset, int size, int stride, long wide, long middle, long narrow) {
    for (int set = 0, at = offset; set < 8; set++, at += stride) {
      long d0 = crossing(words[at], words[at + 4 * size], 4 * size, wide);
      long d1 = crossing(words[at + size], words[at + 5 * size], 4 * size, wide);
      long d2 = crossing(words[at + 2 * size], words[at + 6 * size], 4 * size, wide);
      long d3 = crossing(words[at + 3 * size], words[at + 7 * size], 4 * size, wide);
      long a0 = words[at] ^ (d0 << (4 * size));
      long a1 = words[at + size] ^ (d1 << (4 * size));
      long a2 = words[at + 2 * size] ^ (d2 << (4 * size));
      long a3 = words[at + 3 * size] ^ (d3 << (4 * size));
      twoSteps(words, at, size, middle, narrow, a0, a1, a2, a3);
      int up = at + 4 * size;
      twoSteps(
          words,
          up,
          size,
          middle,
          narrow,
          words[up] ^ d0,
          words[up + size] ^ d1,
          words[up + 2 * size] ^ d2,
          words[up + 3 * size] ^ d3);
    }
  }

  private static void twoSteps(
      long[] words,
      int at,
      int size,
      long middle,
      long narrow,
      long a0,
      long a1,
      long a2,
      long a3) {
    long d0 = crossing(a0, a2, 2 * size, middle);
    long d1 = crossing(a1, a3, 2 * size, middle);
    store(words, at, size, narrow, a0 ^ (d0 << (2 * size)), a1 ^ (d1 << (2 * size)));
    store(words, at + 2 * size, size, narrow, a2 ^ d0, a3 ^ d1);
  }

  private static void store(long[] words, int at, int size, long narrow, long first, long second) {
    long difference = crossing(first, second, size, narrow);
    words[at] = first ^ (difference << size);
    words[at + size] = second ^ difference;
  }

  /**
   * Returns the XOR of the fields that change places: the first word's upper, and the second's
   * lower.
   */
  private static long crossing(long first, long second, int shift, long lower) {
    return ((first >>> shift) ^ second) & lower;
  }
}
