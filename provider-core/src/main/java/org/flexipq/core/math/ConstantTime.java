package org.flexipq.core.math;

import org.flexipq.core.hash.Words;

/**
 * Comparisons and selections without branches, for secret values. A comparison returns a
 * <i>mask</i>, which is all ones (-1) for true and 0 for false.
 */
public final class ConstantTime {
  private ConstantTime() {}

  /** Returns the mask of a &lt; b. The difference a - b must not overflow. */
  public static int less(int a, int b) {
    return (a - b) >> 31;
  }

  public static int equal(int a, int b) {
    return ~nonZero(a ^ b);
  }

  public static int nonZero(int x) {
    return (x | -x) >> 31;
  }

  public static long nonZero(long x) {
    return (x | -x) >> 63;
  }

  /** Returns all ones if the bit of {@code x} at this position is set. */
  public static int bit(int x, int position) {
    return -(x >> position & 1);
  }

  public static int select(int mask, int ifSet, int ifClear) {
    return ifClear ^ (mask & (ifSet ^ ifClear));
  }

  public static int abs(int x) {
    return (x ^ (x >> 31)) - (x >> 31);
  }

  /** Returns all ones if two arrays of the same length are equal. */
  public static int equal(int[] a, int[] b) {
    int difference = 0;
    for (int i = 0; i < a.length; i++) {
      difference |= a[i] ^ b[i];
    }
    return ~nonZero(difference);
  }

  /** Returns all ones if two arrays of the same length are equal. */
  public static int equal(byte[] a, byte[] b) {
    long difference = 0;
    int inWords = a.length - a.length % Long.BYTES;
    for (int i = 0; i < inWords; i += Long.BYTES) {
      difference |= Words.getLongLe(a, i) ^ Words.getLongLe(b, i);
    }
    for (int i = inWords; i < a.length; i++) {
      difference |= a[i] ^ b[i];
    }
    return ~nonZero((int) (difference | difference >>> Integer.SIZE));
  }

  public static int count(int[] values, int wanted) {
    int count = 0;
    for (int value : values) {
      count -= equal(value, wanted);
    }
    return count;
  }

  /**
   * Moves the values that are not negative to the front, in order, fills the rest with zeros, and
   * returns how many were kept. The values and the array's length must be below 2^15.
   *
   * <p>Each kept value must move down by the number of values dropped before it, and carries that
   * distance in its upper 16 bits. Pass k moves it by 2^k if bit k of the distance is set. With the
   * lowest bit first, two values never land in one place.
   */
  public static int compact(int[] values) {
    int dropped = 0;
    for (int i = 0; i < values.length; i++) {
      int drop = values[i] >> 31;
      values[i] = (values[i] | dropped << 16) & ~drop;
      dropped -= drop;
    }
    for (int step = 1, position = 16; step < values.length; step *= 2, position++) {
      for (int i = step; i < values.length; i++) {
        int moving = values[i] & bit(values[i], position);
        values[i - step] |= moving;
        values[i] ^= moving;
      }
    }
    for (int i = 0; i < values.length; i++) {
      values[i] &= 0xffff;
    }
    return values.length - dropped;
  }
}
