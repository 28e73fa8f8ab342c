package org.flexipq.lattice.ntru;

import java.util.Optional;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.core.math.Modulus;

/** Z_q[X] / (X^N - 1), for q = 2048 or a smaller prime. Elements are in [0, q). */
final class Ring {
  private static final int POWER_OF_TWO = 2048;

  private final int n;
  private final Modulus q;

  Ring(int n, int q) {
    this.n = n;
    this.q = new Modulus(q);
  }

  Modulus modulus() {
    return q;
  }

  /**
   * Returns a + k b modulo q. Each k b[i] must be at least -2^20, so that adding 2^20 q makes the
   * sum positive.
   */
  int[] add(int[] a, int k, int[] b) {
    int[] sum = new int[n];
    int positive = q.value() << 20;
    for (int i = 0; i < n; i++) {
      sum[i] = a[i] + k * b[i] + positive;
    }
    return q.reduce(sum);
  }

  /** Returns k b modulo q. Each k b[i] must be at least -2^20. */
  int[] scale(int k, int[] b) {
    return add(new int[n], k, b);
  }

  /** Returns the product of any two elements, in constant time. */
  int[] multiply(int[] a, int[] b) {
    RowLanes.Layout layout =
        switch (q.value()) {
          case 2 -> RowLanes.Layout.BITS;
          case 3 -> RowLanes.Layout.TRITS;
          default -> RowLanes.Layout.WIDE;
        };
    RowLanes rows = new RowLanes(a, layout, false);
    rows.addAll(b, 0);
    return q.reduce(rows.finish());
  }

  /**
   * Returns a b, where b has {@code weight} coefficients 1, and the others are 0. If q is 2048, any
   * number of the others may be -1.
   */
  int[] multiplyTernary(int[] a, int[] b, int weight, NtruMultiplication method) {
    boolean ternary = q.value() == POWER_OF_TWO;
    RowLanes.Layout layout = ternary ? RowLanes.Layout.ELEVEN_BITS : layout(weight);
    if (method != NtruMultiplication.CONSTANT_TIME) {
      int[] plus = sparse(a, degrees(b, 1), layout, method);
      return ternary ? addAndWipe(plus, -1, sparse(a, degrees(b, -1), layout, method)) : plus;
    }
    RowLanes rows = new RowLanes(a, layout, false);
    rows.addAll(b, ternary ? 1 : 0);
    int[] product = rows.finish();
    if (ternary) {
      // addAll multiplied by b[i] + 1. The extra sum of all rotations is a(1) in each coefficient.
      int surplus = sum(a);
      for (int i = 0; i < n; i++) {
        product[i] -= surplus;
      }
    }
    return q.reduce(product);
  }

  /** Returns a b by a sparse method, where b is 1 at these ascending degrees. */
  int[] multiplySparse(int[] a, int[] degrees, NtruMultiplication method) {
    return sparse(a, degrees.clone(), layout(degrees.length), method);
  }

  /** Returns a + k b, and wipes both. */
  int[] addAndWipe(int[] a, int k, int[] b) {
    int[] sum = add(a, k, b);
    Secret.wipe(a, b);
    return sum;
  }

  /**
   * Returns 1 / f, or nothing if f has no inverse. The time reveals only which of the two it is.
   */
  Optional<int[]> invert(int[] f) {
    int[] inverse = q.value() == POWER_OF_TWO ? lift(f) : powerThatInverts(f);
    int[] one = new int[n];
    one[0] = 1;
    if (ConstantTime.equal(multiply(f, inverse), one) == 0) {
      Secret.wipe(inverse);
      return Optional.empty();
    }
    return Optional.of(inverse);
  }

  /** Returns the value at X = 1, not reduced. */
  static int sum(int[] a) {
    int sum = 0;
    for (int coefficient : a) {
      sum += coefficient;
    }
    return sum;
  }

  /**
   * Inverts f modulo 2, and lifts the inverse u to modulo 2048. Each of Newton's steps, u = u (2 -
   * f u), doubles the number of low bits that are right.
   */
  private int[] lift(int[] f) {
    Ring binary = new Ring(n, 2);
    int[] low = binary.scale(1, f);
    int[] u = binary.powerThatInverts(low);
    Secret.wipe(low);
    for (int bits = 1; 1 << bits < POWER_OF_TWO; bits *= 2) {
      int[] correction = addAndWipe(new int[n], -1, multiply(f, u));
      correction[0] = q.reduce(correction[0] + 2);
      u = multiplyAndWipe(u, correction);
    }
    return u;
  }

  /**
   * Returns f^(q^(N-1) - 2), which is 1 / f if f has an inverse, because q and N are distinct
   * primes. It uses Itoh and Tsujii's addition chain: with t(k) = f^(1 + q + ... + q^(k-1)) and u =
   * t(N-2)^q, the power is (f u)^(q-2) u.
   */
  private int[] powerThatInverts(int[] f) {
    int[] t = f.clone();
    for (int bit = Integer.highestOneBit(n - 2) / 2, k = 1; bit > 0; bit /= 2) {
      t = multiplyAndWipe(frobenius(t, k), t);
      k *= 2;
      if ((n - 2 & bit) != 0) {
        int[] raised = frobenius(t, 1);
        Secret.wipe(t);
        t = multiplyAndWipe(raised, f.clone());
        k++;
      }
    }
    int[] result = frobenius(t, 1);
    int[] power = multiply(f, result);
    for (int exponent = q.value() - 2; exponent > 0; exponent /= 2) {
      if (exponent % 2 == 1) {
        result = multiplyAndWipe(result, power.clone());
      }
      if (exponent > 1) {
        power = multiplyAndWipe(power, power);
      }
    }
    Secret.wipe(t, power);
    return result;
  }

  /** Returns a^(q^k). Modulo a prime q, that only moves coefficient i to i q^k mod N. */
  private int[] frobenius(int[] a, int k) {
    int stride = 1;
    for (int i = 0; i < k; i++) {
      stride = stride * q.value() % n;
    }
    int[] moved = new int[n];
    for (int i = 0, to = 0; i < n; i++) {
      moved[to] = a[i];
      to += stride - n;
      to += n & to >> 31;
    }
    return moved;
  }

  private int[] multiplyAndWipe(int[] a, int[] b) {
    int[] product = multiply(a, b);
    Secret.wipe(a, b);
    return product;
  }

  /** Returns the narrowest layout that holds a sum of so many rotations without reducing it. */
  private RowLanes.Layout layout(int copies) {
    return copies * (q.value() - 1) < 1 << 16 ? RowLanes.Layout.NARROW : RowLanes.Layout.WIDE;
  }

  private int[] sparse(int[] a, int[] degrees, RowLanes.Layout layout, NtruMultiplication method) {
    RowLanes rows = new RowLanes(a, layout, method != NtruMultiplication.BAILEY);
    SparseSchedules.run(method, degrees, rows);
    Secret.wipe(degrees);
    return q.reduce(rows.finish());
  }

  private static int[] degrees(int[] b, int coefficient) {
    int[] degrees = new int[ConstantTime.count(b, coefficient)];
    for (int i = 0, found = 0; found < degrees.length; i++) {
      degrees[found] = i;
      found -= ConstantTime.equal(b[i], coefficient);
    }
    return degrees;
  }
}
