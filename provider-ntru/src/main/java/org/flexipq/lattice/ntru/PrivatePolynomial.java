package org.flexipq.lattice.ntru;

import java.util.Optional;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.core.math.Modulus;

/** The private polynomial f, which is 1 + pF or, in five of Bouncy Castle's sets, small itself. */
final class PrivatePolynomial implements AutoCloseable {
  private final NtruParameters set;
  private final TernaryPolynomial small;

  /** 1 / f modulo 3 if f is small itself. Otherwise that is 1, and this is empty. */
  private final int[] inverseModP;

  private PrivatePolynomial(NtruParameters set, TernaryPolynomial small, int[] inverseModP) {
    this.set = set;
    this.small = small;
    this.inverseModP = inverseModP;
  }

  /** Takes F or f over. Gives nothing if f has no inverse modulo p. */
  static Optional<PrivatePolynomial> of(NtruParameters set, TernaryPolynomial small) {
    if (!set.plainF) {
      return Optional.of(new PrivatePolynomial(set, small, new int[0]));
    }
    Ring ternary = new Ring(set.n, 3);
    int[] f = ternary.scale(1, small.factor(0));
    Optional<int[]> inverse = ternary.invert(f);
    Secret.wipe(f);
    if (inverse.isEmpty()) {
      small.close();
    }
    return inverse.map(fp -> new PrivatePolynomial(set, small, fp));
  }

  /** Reads what {@link #toBytes} wrote, and wipes it. */
  static PrivatePolynomial fromBytes(NtruParameters set, byte[] bytes) {
    int start = set.keyWeights.size() * set.n;
    int[] inverse = BitOrder.LSB_FIRST.unpack(bytes, start, bytes.length - start, 8);
    PrivatePolynomial trapdoor =
        new PrivatePolynomial(
            set, TernaryPolynomial.fromBytes(set.keyWeights, set.n, bytes), inverse);
    Secret.wipe(bytes);
    return trapdoor;
  }

  /** Returns the form that a key keeps in memory. */
  byte[] toBytes() {
    byte[] first = small.toBytes();
    byte[] second = BitOrder.LSB_FIRST.pack(inverseModP, 8);
    byte[] both = Bytes.concat(first, second);
    Secret.wipe(first, second);
    return both;
  }

  TernaryPolynomial small() {
    return small;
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

  /** Tells whether f h is 3 times a ternary polynomial. */
  boolean opens(int[] h) {
    int[] product = times(h, NtruMultiplication.CONSTANT_TIME);
    int small =
        ConstantTime.count(product, 0)
            + ConstantTime.count(product, 3)
            + ConstantTime.count(product, set.q - 3);
    Secret.wipe(product);
    return small == set.n;
  }

  /** Returns the digits of m' = (f e mod q) / f mod p. */
  int[] maskedMessage(int[] e, NtruMultiplication method) {
    int[] a = times(e, method);
    if (set.family == Family.BINARY) {
      // Over the integers, f e is in [0, q) already.
      return new Modulus(2).reduce(a);
    }
    for (int i = 0; i < a.length; i++) {
      // Centring takes 2048 from the upper half, which modulo 3 adds 1.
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
    small.close();
    Secret.wipe(inverseModP);
  }

  /** Returns f a. */
  private int[] times(int[] a, NtruMultiplication method) {
    int[] product = small.times(a, set.ring, method);
    return set.plainF ? product : set.ring.addAndWipe(a.clone(), set.family.p(), product);
  }
}
