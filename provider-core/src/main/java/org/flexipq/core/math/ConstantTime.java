package org.flexipq.core.math;

/** Comparisons that give all ones for true and zero for false, and what they can steer. */
public final class ConstantTime {
  private ConstantTime() {}

  /** The difference must not overflow. */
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

  /** Returns the mask of one bit of {@code x}. */
  public static int bit(int x, int position) {
    return -(x >> position & 1);
  }

  public static int select(int mask, int ifSet, int ifClear) {
    return ifClear ^ (mask & (ifSet ^ ifClear));
  }

  public static int abs(int x) {
    return (x ^ (x >> 31)) - (x >> 31);
  }

  /** Compares arrays of one length. */
  public static int equal(int[] a, int[] b) {
    int difference = 0;
    for (int i = 0; i < a.length; i++) {
      difference |= a[i] ^ b[i];
    }
    return ~nonZero(difference);
  }

  public static int count(int[] values, int wanted) {
    int count = 0;
    for (int value : values) {
      count -= equal(value, wanted);
    }
    return count;
  }

  /**
   * Moves the values that are not negative to the front, in order, and returns their number. Zeros
   * follow. Values and the length are under 2^15.
   *
   * <p>Each value carries the distance that it has to go, and covers it one bit at a time, lowest
   * first. That way no two ever meet.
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
