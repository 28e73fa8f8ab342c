package org.flexipq.lattice.ntru;

/** Base 3, with digits 0, 1 and 2, and without branches or divisions. */
final class Trits {
  static final int IN_A_BYTE = 5;
  static final int BYTE_LIMIT = 243;

  private Trits() {}

  /** For x from 0 to 2^15. */
  static int third(int x) {
    return (x * 21846) >>> 16;
  }

  /** For x from 0 to 2^15. */
  static int reduce(int x) {
    return x - 3 * third(x);
  }

  /** Takes 2 to -1. */
  static int centre(int digit) {
    return digit - 3 * (digit >> 1);
  }

  /** Takes -1 to 2. */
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
