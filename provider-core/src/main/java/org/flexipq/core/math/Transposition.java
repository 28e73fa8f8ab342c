package org.flexipq.core.math;

/**
 * Transposes a matrix of 64 x 64 bits, whose row i is word i, with column j in bit j.
 *
 * <p>Transposing exchanges the six bits of the row's number with those of the column's. One
 * <i>step</i> exchanges one of them, of weight s. It pairs each word i in which that bit is clear
 * with word i + s, cuts both into fields of s bits, and swaps the fields marked x and y:
 *
 * <pre>
 *              high bits ... low bits
 * word i       | x1 | .. | x0 | .. |          | y1 | .. | y0 | .. |
 * word i + s   | .. | y1 | .. | y0 |    to    | .. | x1 | .. | x0 |
 * </pre>
 *
 * <p>The steps for s = 32, 16, 8, 4, 2 and 1 may run in any order. Three of them together touch
 * only eight words, which fit in registers. So the matrix is read and written twice, not six times:
 * first in the sets of words i, i + 8, ..., i + 56, then in the sets 8i, 8i + 1, ..., 8i + 7.
 */
public final class Transposition {
  // LOW_s has the bits j with (j AND s) = 0: the lower field of each pair of fields of s bits.
  private static final long LOW_32 = 0x00000000ffffffffL;
  private static final long LOW_16 = 0x0000ffff0000ffffL;
  private static final long LOW_8 = 0x00ff00ff00ff00ffL;
  private static final long LOW_4 = 0x0f0f0f0f0f0f0f0fL;
  private static final long LOW_2 = 0x3333333333333333L;
  private static final long LOW_1 = 0x5555555555555555L;

  private Transposition() {}

  /** Exchanges bit j of word i with bit i of word j, in the 64 words from an offset. */
  public static void inPlace(long[] words, int offset) {
    threeSteps(words, offset, 8, 1, LOW_32, LOW_16, LOW_8);
    threeSteps(words, offset, 1, 8, LOW_4, LOW_2, LOW_1);
  }

  /**
   * Runs the steps s = 4 size, 2 size and size, whose masks are {@code wide}, {@code middle} and
   * {@code narrow}. The words of a set are {@code size} apart, and the sets start {@code stride}
   * apart.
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

  /** Runs the steps s = 2 size and size on four words, and stores them from {@code at} on. */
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
    lastStep(words, at, size, narrow, a0 ^ (d0 << (2 * size)), a1 ^ (d1 << (2 * size)));
    lastStep(words, at + 2 * size, size, narrow, a2 ^ d0, a3 ^ d1);
  }

  /** Runs the step s = size on two words, and stores them. */
  private static void lastStep(
      long[] words, int at, int size, long narrow, long first, long second) {
    long difference = crossing(first, second, size, narrow);
    words[at] = first ^ (difference << size);
    words[at + size] = second ^ difference;
  }

  /**
   * Returns d = x XOR y, in the places of the fields y. The step then XORs d into the second word,
   * and d shifted up by s into the first.
   */
  private static long crossing(long first, long second, int shift, long lower) {
    return ((first >>> shift) ^ second) & lower;
  }
}
