package org.flexipq.core.math;

import org.flexipq.core.hash.Words;

/** GF(2)[x] / (x^8 + x^4 + x^3 + x + 1), eight elements to a long, with no tables. */
public final class Gf256 {
  private static final long LOWEST = 0x0101010101010101L;

  private Gf256() {}

  public static long timesX(long a) {
    long top = (a >>> 7) & LOWEST;
    return ((a << 1) & ~LOWEST) ^ (top * 0x1b);
  }

  public static long multiply(long a, long b) {
    long product = 0;
    for (int bit = 7; bit >= 0; bit--) {
      product = timesX(product) ^ (a & (((b >>> bit) & LOWEST) * 0xff));
    }
    return product;
  }

  /** Multiplies element by element. */
  public static long[] multiply(long[] a, long[] b) {
    long[] product = new long[a.length];
    for (int i = 0; i < a.length; i++) {
      product[i] = multiply(a[i], b[i]);
    }
    return product;
  }

  /** Divides element by element. It multiplies by b^254, which is 1 / b for b other than 0. */
  public static long[] divide(long[] a, long[] b) {
    long[] quotient = new long[a.length];
    for (int i = 0; i < a.length; i++) {
      long square = multiply(b[i], b[i]);
      long cube = multiply(square, b[i]);
      long twelfth = squared(cube, 2);
      // 254 = 16 * (12 + 3) + 12 + 2
      long power = multiply(multiply(squared(multiply(twelfth, cube), 4), twelfth), square);
      quotient[i] = multiply(a[i], power);
    }
    return quotient;
  }

  /** Returns a + alpha b. */
  public static long[] addMultiple(long[] a, int alpha, long[] b) {
    long[] sum = new long[a.length];
    for (int i = 0; i < a.length; i++) {
      sum[i] = a[i] ^ multiply(b[i], alpha * LOWEST);
    }
    return sum;
  }

  /**
   * Returns {@code count} nonzero elements: 1 + floor(255 x / 2^32) for each little-endian word x
   * of four bytes, from the offset on.
   */
  public static long[] nonZero(byte[] bytes, int offset, int count) {
    long[] vector = new long[Bits.words(Byte.SIZE * count)];
    for (int i = 0; i < count; i++) {
      long word = Integer.toUnsignedLong(Words.getIntLe(bytes, offset + 4 * i));
      vector[i >> 3] |= (1 + ((255 * word) >>> 32)) << (8 * i);
    }
    return vector;
  }

  private static long squared(long a, int times) {
    long power = a;
    for (int i = 0; i < times; i++) {
      power = multiply(power, power);
    }
    return power;
  }
}
