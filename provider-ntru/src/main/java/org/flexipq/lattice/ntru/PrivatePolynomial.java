package org.flexipq.lattice.ntru;

import java.util.Optional;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.core.math.Modulus;

/**
 * The private polynomial f. In most sets f = 1 + pF for a ternary F. In five of Bouncy Castle's
 * sets, f itself is ternary.
 */
final class PrivatePolynomial implements AutoCloseable {
  private final NtruParameters set;

  /** F; or f, in the sets with {@code plainF}. */
  private final TernaryPolynomial ternary;

  /** 1 / f modulo 3 if f itself is ternary. Empty otherwise, because 1 + pF is 1 modulo p. */
  private final int[] inverseModP;

  private PrivatePolynomial(NtruParameters set, TernaryPolynomial ternary, int[] inverseModP) {
    this.set = set;
    this.ternary = ternary;
    this.inverseModP = inverseModP;
  }

  /**
   * Keeps F or f, and wipes it when the result is closed. The caller must not use it again. If f
   * has no inverse modulo p, wipes it at once and returns nothing.
   */
  static Optional<PrivatePolynomial> of(NtruParameters set, TernaryPolynomial ternary) {
    if (!set.plainF) {
      return Optional.of(new PrivatePolynomial(set, ternary, new int[0]));
    }
    Ring modThree = new Ring(set.n, 3);
    int[] f = modThree.scale(1, ternary.factor(0));
    Optional<int[]> inverse = modThree.invert(f);
    Secret.wipe(f);
    if (inverse.isEmpty()) {
      ternary.close();
    }
    return inverse.map(fp -> new PrivatePolynomial(set, ternary, fp));
  }

  TernaryPolynomial ternary() {
    return ternary;
  }

  /** Returns h = p g / f. Gives nothing if f has no inverse modulo q. */
  Optional<int[]> publicPolynomial(TernaryPolynomial g) {
    int[] one = new int[set.n];
    one[0] = 1;
    int[] f = times(one, NtruMultiplication.CONSTANT_TIME);
    Optional<int[]> inverse = set.ring.invert(f);
    Secret.wipe(f);
    return inverse.map(
        fq -> {
          int[] quotient = g.times(fq, set.ring, NtruMultiplication.CONSTANT_TIME);
          int[] h = set.ring.scale(set.family.p(), quotient);
          Secret.wipe(fq, quotient);
          return h;
        });
  }

  /** Tells whether h is a public key for this f, which means that f h = 3 g for a ternary g. */
  boolean opens(int[] h) {
    int[] product = times(h, NtruMultiplication.CONSTANT_TIME);
    int multiples =
        ConstantTime.count(product, 0)
            + ConstantTime.count(product, 3)
            + ConstantTime.count(product, set.q - 3);
    Secret.wipe(product);
    return multiples == set.n;
  }

  /** Returns the digits of m' = (f e mod q) / f mod p. */
  int[] maskedMessage(int[] e, NtruMultiplication method) {
    int[] a = times(e, method);
    if (set.family == Family.BINARY) {
      // Over the integers, f e is in [0, q) already.
      return new Modulus(2).reduce(a);
    }
    for (int i = 0; i < a.length; i++) {
      // Centring subtracts q = 2048 from each value of 1024 or more, and -2048 is 1 modulo 3.
      a[i] = Trits.reduce(a[i] + (a[i] >> 10));
    }
    if (!set.plainF) {
      return a;
    }
    int[] digits = new Ring(set.n, 3).multiply(a, inverseModP);
    Secret.wipe(a);
    return digits;
  }

  @Override
  public void close() {
    ternary.close();
    Secret.wipe(inverseModP);
  }

  /** Returns f a. */
  private int[] times(int[] a, NtruMultiplication method) {
    int[] product = ternary.times(a, set.ring, method);
    return set.plainF ? product : set.ring.addAndWipe(a.clone(), set.family.p(), product);
  }
}
