package org.flexipq.lattice.ntru;

/** Base 3, with digits 0, 1 and 2, and without branches or divisions. */
final class Trits {
  static final int IN_A_BYTE = 5;

  /** 3^5: five digits make a number below this. */
  static final int BYTE_LIMIT = 243;

  /** ceil(2^16 / 3). It errs by 2 / 3, so x * THIRD / 2^16 errs by under 1 / 3 for x below 2^15. */
  private static final int THIRD = 21846;

  private Trits() {}

  /** Returns floor(x / 3), for x from 0 to 2^15 - 1. */
  static int third(int x) {
    return (x * THIRD) >>> 16;
  }

  /** Returns x mod 3, for x from 0 to 2^15 - 1. */
  static int reduce(int x) {
    return x - 3 * third(x);
  }

  /** Maps the digits 0, 1 and 2 to the coefficients 0, 1 and -1. */
  static int centre(int digit) {
    return digit - 3 * (digit >> 1);
  }

  /** Maps the coefficients 0, 1 and -1 to the digits 0, 1 and 2. */
  static int digit(int coefficient) {
    return coefficient + (3 & coefficient >> 31);
  }

  /** Returns the bytes that hold so many digits. */
  static int size(int digits) {
    return (digits + IN_A_BYTE - 1) / IN_A_BYTE;
  }

  /** Returns the first digits of numbers below 243, five from each, the lowest first. */
  static int[] split(int[] groups, int count) {
    int[] digits = new int[count];
    for (int group = 0, at = 0; at < count; group++) {
      for (int rest = groups[group], end = Math.min(count, at + IN_A_BYTE); at < end; at++) {
        int above = third(rest);
        digits[at] = rest - 3 * above;
        rest = above;
      }
    }
    return digits;
  }

  /** Undoes {@link #split}. */
  static int[] join(int[] digits) {
    int[] groups = new int[size(digits.length)];
    for (int i = digits.length - 1; i >= 0; i--) {
      groups[i / IN_A_BYTE] = 3 * groups[i / IN_A_BYTE] + digits[i];
    }
    return groups;
  }
}
