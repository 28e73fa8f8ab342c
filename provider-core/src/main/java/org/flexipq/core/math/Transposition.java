package org.flexipq.core.math;

/** Transposes squares of bits. */
public final class Transposition {
  private Transposition() {}

  /** Exchanges bit j of word i with bit i of word j, in 64 words. */
  public static void inPlace(long[] square) {
    long low = 0xffffffffL;
    for (int step = 32; step > 0; step /= 2, low ^= low << step) {
      for (int i = 0; i < Long.SIZE; i = (i + step + 1) & ~step) {
        long difference = ((square[i] >>> step) ^ square[i + step]) & low;
        square[i] ^= difference << step;
        square[i + step] ^= difference;
      }
    }
  }
}
