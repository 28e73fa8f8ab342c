package org.flexipq.lattice.ntru;

import org.flexipq.core.math.ConstantTime;

/** How many coefficients of a ternary polynomial are 1, and how many are -1. */
record Weight(int plus, int minus) {
  int total() {
    return plus + minus;
  }

  /** Returns all ones if the polynomial has this weight, and all its other coefficients are 0. */
  int matches(int[] polynomial) {
    return ConstantTime.equal(ConstantTime.count(polynomial, 1), plus)
        & ConstantTime.equal(ConstantTime.count(polynomial, -1), minus)
        & ConstantTime.equal(ConstantTime.count(polynomial, 0), polynomial.length - total());
  }
}
