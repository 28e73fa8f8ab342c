package org.flexipq.zk;

import java.util.stream.IntStream;
import org.flexipq.core.math.Bits;

/**
 * LowMC's source of constants: Grain's linear feedback shift register of 80 bits, as a
 * self-shrinking generator. Of each pair of bits, it outputs the second if the first is 1.
 */
final class GrainLfsr {
  private static final int LENGTH = 80;

  /** The initial state of 80 ones, and the 160 bits that LowMC discards. */
  private static final int SKIPPED = 240;

  /**
   * For each byte of four pairs: the bits that it outputs, and from bit 4 on, how many they are.
   */
  private static final int[] SHRUNK = IntStream.range(0, 256).map(GrainLfsr::shrink).toArray();

  /**
   * The next 80 words of the register's stream, in a ring. Over GF(2), f(x)^64 = f(x^64), so the
   * recurrence of the bits also holds for whole words.
   */
  private final long[] words = new long[128];

  private int position;
  private long held;
  private int heldCount;

  GrainLfsr() {
    int[] bits = new int[SKIPPED + LENGTH * Long.SIZE];
    for (int i = 0, t = -LENGTH; i < bits.length; i++, t++) {
      bits[i] =
          t < 0
              ? 1
              : bits[t] ^ bits[t + 13] ^ bits[t + 23] ^ bits[t + 38] ^ bits[t + 51] ^ bits[t + 62];
      if (i >= SKIPPED) {
        words[(i - SKIPPED) >> 6] |= (long) bits[i] << (i - SKIPPED);
      }
    }
  }

  /** Returns the next bits, as {@link Bits}. */
  long[] next(int count) {
    long[] bits = new long[Bits.words(count)];
    for (int at = 0; at < count; at += Integer.SIZE) {
      int part = Math.min(Integer.SIZE, count - at);
      while (heldCount < part) {
        shrinkNextWord();
      }
      bits[at >> 6] |= (held & ((1L << part) - 1)) << at;
      held >>>= part;
      heldCount -= part;
    }
    return bits;
  }

  private void shrinkNextWord() {
    long word = ahead(0);
    words[(position + LENGTH) & 127] =
        word ^ ahead(13) ^ ahead(23) ^ ahead(38) ^ ahead(51) ^ ahead(62);
    position++;
    for (int i = 0; i < Long.SIZE; i += Byte.SIZE) {
      int shrunk = SHRUNK[(int) (word >>> i) & 0xff];
      held |= (shrunk & 0xfL) << heldCount;
      heldCount += shrunk >> 4;
    }
  }

  private long ahead(int distance) {
    return words[(position + distance) & 127];
  }

  private static int shrink(int pairs) {
    int bits = 0;
    int count = 0;
    for (int rest = pairs; rest != 0; rest >>= 2) {
      if ((rest & 1) != 0) {
        bits |= ((rest >> 1) & 1) << count++;
      }
    }
    return bits | (count << 4);
  }
}
