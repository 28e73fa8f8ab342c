package org.flexipq.lattice.ntru;

import org.flexipq.core.math.Masks;

/** How many coefficients of a small polynomial are 1, and how many are -1. */
record Weight(int plus, int minus) {
  int total() {
    return plus + minus;
  }

  /** Returns all ones if the polynomial has this weight, and all its other coefficients are 0. */
  int matches(int[] polynomial) {
    return Masks.equal(Masks.count(polynomial, 1), plus)
        & Masks.equal(Masks.count(polynomial, -1), minus)
        & Masks.equal(Masks.count(polynomial, 0), polynomial.length - total());
  }
}
