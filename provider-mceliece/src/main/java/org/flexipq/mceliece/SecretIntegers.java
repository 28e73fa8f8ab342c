package org.flexipq.mceliece;

import java.math.BigInteger;
import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;

/**
 * Constant-time arithmetic on natural numbers whose values are secret and whose widths are public.
 * A number is an array of <i>limbs</i>, the lowest first, with 32 bits in each long. A result that
 * overflows its array is cut off.
 */
final class SecretIntegers {
  private static final long LIMB = 0xffffffffL;

  private SecretIntegers() {}

  static int limbs(int bits) {
    return bits / Integer.SIZE + 1;
  }

  static long[] of(BigInteger number, int limbs) {
    long[] x = new long[limbs];
    Arrays.setAll(x, i -> number.shiftRight(Integer.SIZE * i).longValue() & LIMB);
    return x;
  }

  /** Reads big-endian bytes. */
  static long[] fromBytes(byte[] bytes, int offset, int count) {
    long[] x = new long[limbs(8 * count)];
    for (int i = 0; i < count; i++) {
      x[i >> 2] |= (bytes[offset + count - 1 - i] & 0xffL) << (8 * (i & 3));
    }
    return x;
  }

  /** Writes the lowest bytes, big-endian. */
  static void toBytes(long[] x, byte[] out, int offset, int count) {
    for (int i = 0; i < count; i++) {
      out[offset + count - 1 - i] = (byte) (x[i >> 2] >>> (8 * (i & 3)));
    }
  }

  /** Multiplies x in place by a factor below 2^31. */
  static void scale(long[] x, long factor) {
    long carry = 0;
    for (int i = 0; i < x.length; i++) {
      carry += x[i] * factor;
      x[i] = carry & LIMB;
      carry >>>= Integer.SIZE;
    }
  }

  static long[] multiply(long[] x, long[] y) {
    long[] product = new long[x.length + y.length];
    for (int i = 0; i < x.length; i++) {
      long carry = 0;
      for (int j = 0; j < y.length; j++) {
        carry += product[i + j] + x[i] * y[j];
        product[i + j] = carry & LIMB;
        carry >>>= Integer.SIZE;
      }
      product[i + y.length] = carry;
    }
    return product;
  }

  /** Returns x / 2^bits in so many limbs, and wipes x. */
  static long[] shiftDown(long[] x, int bits, int limbs) {
    long[] shifted = new long[limbs];
    for (int i = 0, from = bits / Integer.SIZE; i < limbs; i++, from++) {
      long pair = limb(x, from) | (limb(x, from + 1) << Integer.SIZE);
      shifted[i] = (pair >>> (bits % Integer.SIZE)) & LIMB;
    }
    Secret.wipe(x);
    return shifted;
  }

  /** Adds sign * y to x, where the sign is -1, 0 or 1. */
  static void add(long[] x, int sign, long[] y) {
    long carry = 0;
    for (int i = 0; i < x.length; i++) {
      carry += x[i] + sign * limb(y, i);
      x[i] = carry & LIMB;
      carry >>= Integer.SIZE;
    }
  }

  /** Returns all ones if x is less than y, which must be no wider. */
  static int less(long[] x, long[] y) {
    long borrow = 0;
    for (int i = 0; i < x.length; i++) {
      borrow = (borrow + x[i] - limb(y, i)) >> Integer.SIZE;
    }
    return (int) borrow;
  }

  /** Returns the {@linkplain #magnitude(double, int) magnitude} of x, or 0 if x is 0. */
  static long magnitude(long[] x) {
    long magnitude = 0;
    for (int i = 0; i < x.length; i++) {
      long top = (x[i] << 31) | (i > 0 ? x[i - 1] >>> 1 : 0);
      magnitude ^= (magnitude ^ magnitude((double) top, 32 * i - 31)) & ConstantTime.nonZero(x[i]);
    }
    return magnitude;
  }

  /**
   * Returns the <i>magnitude</i> of value * 2^exponent: its biased exponent, followed by 32 bits of
   * its fraction. Magnitudes compare as the numbers do, even beyond the range of a double.
   */
  static long magnitude(double value, int exponent) {
    return (Double.doubleToRawLongBits(value) >>> 20) + ((long) exponent << 32);
  }

  private static long limb(long[] x, int index) {
    return index < x.length ? x[index] : 0;
  }
}
