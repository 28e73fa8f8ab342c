package org.flexipq.lattice.ntru;

import java.util.List;
import org.flexipq.api.internal.Secret;

/**
 * A secret polynomial with coefficients -1, 0 and 1. In <i>product form</i> it is x1 x2 + x3
 * instead, and holds those three ternary factors.
 */
final class TernaryPolynomial implements AutoCloseable {
  private final List<Weight> weights;
  private final int[][] factors;

  /** Keeps the arrays, and wipes them when it is closed. The caller must not use them again. */
  TernaryPolynomial(List<Weight> weights, int[]... factors) {
    this.weights = weights;
    this.factors = factors;
  }

  /** Returns a byte for each coefficient of each factor. */
  byte[] toBytes() {
    int n = factors[0].length;
    byte[] bytes = new byte[factors.length * n];
    for (int k = 0; k < factors.length; k++) {
      for (int i = 0; i < n; i++) {
        bytes[k * n + i] = (byte) factors[k][i];
      }
    }
    return bytes;
  }

  List<Weight> weights() {
    return weights;
  }

  int[] factor(int index) {
    return factors[index];
  }

  boolean hasItsWeights() {
    int good = -1;
    for (int k = 0; k < factors.length; k++) {
      good &= weights.get(k).matches(factors[k]);
    }
    return good != 0;
  }

  int[] times(int[] a, Ring ring, NtruMultiplication method) {
    int[] first = ring.multiplyTernary(a, factors[0], weights.get(0).plus(), method);
    if (factors.length == 1) {
      return first;
    }
    int[] second = ring.multiplyTernary(first, factors[1], weights.get(1).plus(), method);
    Secret.wipe(first);
    return ring.addAndWipe(
        second, 1, ring.multiplyTernary(a, factors[2], weights.get(2).plus(), method));
  }

  @Override
  public void close() {
    Secret.wipe(factors);
  }
}
