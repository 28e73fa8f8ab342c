package org.flexipq.lattice.ntru;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.core.math.Modulus;

/**
 * Stores a ternary polynomial of one factor as digits in base 3, five in each byte, with 2 for -1.
 *
 * @param asOneNumber Bouncy Castle's way: each coefficient plus 1, as a digit of one big-endian
 *     number
 */
record TritCoding(int n, List<Weight> weights, boolean asOneNumber) implements TernaryCoding {
  @Override
  public int size() {
    return asOneNumber ? (BigInteger.valueOf(3).pow(n).bitLength() + 7) / 8 : Trits.size(n);
  }

  @Override
  public byte[] encode(TernaryPolynomial polynomial) {
    int[] digits = polynomial.factor(0).clone();
    for (int i = 0; i < n; i++) {
      digits[i] = asOneNumber ? digits[i] + 1 : Trits.digit(digits[i]);
    }
    int[] groups = Trits.join(digits);
    int[] values = asOneNumber ? rebase(groups, Trits.BYTE_LIMIT, 256, size()) : groups;
    byte[] bytes = new byte[size()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) values[asOneNumber ? bytes.length - 1 - i : i];
    }
    Secret.wipe(digits, groups, values);
    return bytes;
  }

  @Override
  public TernaryPolynomial decode(byte[] bytes, int offset) {
    int[] values = new int[size()];
    for (int i = 0; i < values.length; i++) {
      values[asOneNumber ? values.length - 1 - i : i] = bytes[offset + i] & 0xff;
    }
    // Spare groups keep the top of a number that is too large, so that the check below sees it.
    int[] groups = asOneNumber ? rebase(values, 256, Trits.BYTE_LIMIT, Trits.size(n) + 2) : values;
    int[] factor = Trits.split(groups, n);
    int[] again = Trits.join(factor);
    int[] whole = Arrays.copyOf(again, groups.length);
    int isMalformed = ~ConstantTime.equal(whole, groups);
    for (int i = 0; i < n; i++) {
      factor[i] = (asOneNumber ? factor[i] - 1 : Trits.centre(factor[i])) & ~isMalformed;
    }
    Secret.wipe(values, groups, again, whole);
    return new TernaryPolynomial(weights, factor);
  }

  /** Returns a number's digits in another base, the lowest first in both. */
  private static int[] rebase(int[] digits, int from, int to, int count) {
    Modulus base = new Modulus(to);
    int[] result = new int[count];
    for (int i = digits.length - 1; i >= 0; i--) {
      int carry = digits[i];
      // k digits of one base fill at most 1.01 k + 1 of the other, as log 256 / log 243 < 1.01.
      int reach = Math.min(count, (digits.length - i) * 33 / 32 + 2);
      for (int j = 0; j < reach; j++) {
        int value = result[j] * from + carry;
        carry = base.quotient(value);
        result[j] = value - carry * to;
      }
    }
    return result;
  }
}
