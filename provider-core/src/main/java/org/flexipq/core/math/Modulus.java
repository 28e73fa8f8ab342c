package org.flexipq.core.math;

/**
 * Division by a fixed number in constant time. It multiplies by floor(2^32 / value), because the
 * time of the processor's division depends on its operands.
 */
public final class Modulus {
  private final int value;
  private final long reciprocal;

  /** Prepares division by a value from 2 to 2^30. */
  public Modulus(int value) {
    this.value = value;
    reciprocal = (1L << 32) / value;
  }

  public int value() {
    return value;
  }

  /** Returns floor(x / value), where x is unsigned. */
  public int quotient(int x) {
    int estimate = estimate(x);
    return estimate + 1 + ConstantTime.less(x - estimate * value, value);
  }

  /** Returns x mod value, where x is unsigned. */
  public int reduce(int x) {
    int rest = x - estimate(x) * value - value;
    return rest + (value & rest >> 31);
  }

  /** Reduces each element, taken as unsigned, in place. Returns the array. */
  public int[] reduce(int[] values) {
    if (Integer.bitCount(value) == 1) {
      for (int i = 0; i < values.length; i++) {
        values[i] &= value - 1;
      }
    } else {
      for (int i = 0; i < values.length; i++) {
        values[i] = reduce(values[i]);
      }
    }
    return values;
  }

  /** Returns the quotient or one less: the reciprocal errs by under 1, and x is below 2^32. */
  private int estimate(int x) {
    return (int) ((Integer.toUnsignedLong(x) * reciprocal) >>> 32);
  }
}
