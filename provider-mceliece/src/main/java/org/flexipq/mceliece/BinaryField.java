package org.flexipq.mceliece;

import java.util.stream.IntStream;
import org.flexipq.core.math.ConstantTime;

/** GF(2^m). Bit i of an element is its coefficient of Y^i. The field's polynomial is public. */
final class BinaryField {
  static final int MIN_DEGREE = 4;
  static final int MAX_DEGREE = 13;

  final int m;
  final int polynomial;

  /** The degrees of the polynomial's terms below Y^m. Reduction replaces Y^m by their sum. */
  final int[] taps;

  BinaryField(int polynomial) {
    this.polynomial = polynomial;
    m = degree(polynomial);
    taps = IntStream.range(0, m).filter(i -> ConstantTime.bit(polynomial, i) != 0).toArray();
  }

  /** Returns the field of the smallest irreducible polynomial. */
  static BinaryField ofDegree(int m) {
    return new BinaryField(
        IntStream.range(1 << m, 2 << m)
            .filter(BinaryField::isIrreducible)
            .findFirst()
            .orElseThrow());
  }

  static int degree(int polynomial) {
    return 31 - Integer.numberOfLeadingZeros(polynomial);
  }

  static boolean isIrreducible(int polynomial) {
    for (int divisor = 2; 2 * degree(divisor) <= degree(polynomial); divisor++) {
      int rest = polynomial;
      while (degree(rest) >= degree(divisor)) {
        rest ^= divisor << (degree(rest) - degree(divisor));
      }
      if (rest == 0) {
        return false;
      }
    }
    return true;
  }

  int multiply(int a, int b) {
    int product = 0;
    for (int i = m - 1; i >= 0; i--) {
      product =
          (product << 1)
              ^ (polynomial & ConstantTime.bit(product, m - 1))
              ^ (a & ConstantTime.bit(b, i));
    }
    return product;
  }
}
