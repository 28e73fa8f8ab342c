package org.flexipq.mceliece;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;

/**
 * Converts between the vectors of length n and weight t and their <i>ranks</i>, the numbers below
 * C(n, t), in constant time. With ones at p_0 &lt; p_1 &lt; ..., the rank is the sum of C(n - 1 -
 * p_i, t - i). Immutable.
 */
final class ConstantWeight {
  private final int n;
  private final int t;
  private final BigInteger count;
  private final int limbs;

  /** Entry e - 1 computes C(x, e), for e from 1 to t. */
  private final Binomials[] binomials;

  ConstantWeight(int n, int t) {
    this.n = n;
    this.t = t;
    binomials = new Binomials[t];
    BigInteger factorial = BigInteger.ONE;
    BigInteger choices = BigInteger.ONE;
    for (int e = 1; e <= t; e++) {
      factorial = factorial.multiply(BigInteger.valueOf(e));
      choices = choices.multiply(BigInteger.valueOf(n - e + 1L)).divide(BigInteger.valueOf(e));
      binomials[e - 1] = new Binomials(n, e, factorial, choices);
    }
    count = choices;
    limbs = SecretIntegers.limbs(count.bitLength() + t);
  }

  /** Returns C(n, t). */
  BigInteger count() {
    return count;
  }

  /** Returns the vector of a rank below C(n, t), and wipes the rank. */
  long[] unrank(long[] rank) {
    long[] rest = Arrays.copyOf(rank, limbs);
    Secret.wipe(rank);
    long[] vector = new long[Bits.words(n)];
    for (int e = t; e > 0; e--) {
      Bits.setSecretly(vector, n - e - binomials[e - 1].subtractLargest(rest));
    }
    return vector;
  }

  /** Returns the rank of a vector of weight t. For any other weight, the result is meaningless. */
  long[] rank(long[] vector) {
    int[] positions = new int[n];
    for (int j = 0; j < n; j++) {
      positions[j] = j | (int) ~Bits.mask(vector, j);
    }
    ConstantTime.compact(positions);
    long[] rank = new long[limbs];
    for (int e = t; e > 0; e--) {
      binomials[e - 1].addTo(rank, n - e - positions[t - e]);
    }
    Secret.wipe(positions);
    return rank;
  }

  /** Draws a vector, each with the same chance. */
  long[] random(SecureRandom random) {
    byte[] bytes = new byte[BitOrder.size(count.bitLength(), 1)];
    long[] bound = SecretIntegers.of(count, limbs);
    while (true) {
      random.nextBytes(bytes);
      long[] rank =
          SecretIntegers.shiftDown(
              SecretIntegers.fromBytes(bytes, 0, bytes.length),
              8 * bytes.length - count.bitLength(),
              limbs);
      Secret.wipe(bytes);
      if (SecretIntegers.less(rank, bound) != 0) {
        return unrank(rank);
      }
    }
  }
}
