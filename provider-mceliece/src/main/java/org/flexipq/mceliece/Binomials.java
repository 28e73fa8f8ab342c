package org.flexipq.mceliece;

import java.math.BigInteger;
import org.flexipq.api.internal.Secret;

/**
 * Computes B(d) = d (d + 1) ... (d + e - 1) / e!, which is the binomial C(d + e - 1, e), for one
 * public e and a secret d. A division or a table would leak d. So the exact value is a product
 * modulo a power of two: it multiplies by the inverse of the odd part of e!, and shifts out the
 * twos.
 *
 * <p>The search for d uses estimates in floating point. Those never become subnormal, so their time
 * is constant too.
 */
final class Binomials {
  /**
   * A relative error of 2^-20, in the units of {@link SecretIntegers#magnitude}. That is more than
   * an estimate's rounding error, and less than the step from B(d) to B(d + 1), which is at least
   * 2^-14.
   */
  private static final long MARGIN = 1 << 12;

  /** A factor is below 2^14, so the product of 32 pairs is below 2^896, and fits a double. */
  private static final int PAIRS_IN_A_DOUBLE = 32;

  private final int e;
  private final int topBit;

  /**
   * e! is 2^twos times an odd number. {@link #inverse} is that number's inverse modulo a power of
   * two.
   */
  private final int twos;

  private final long[] inverse;

  /** 1 / e! is fraction * 2^exponent. */
  private final double fraction;

  private final int exponent;

  /**
   * Prepares for one e.
   *
   * @param factorial e!
   * @param most C(n, e), which bounds every value
   */
  Binomials(int n, int e, BigInteger factorial, BigInteger most) {
    this.e = e;
    topBit = Integer.highestOneBit(n - 1);
    twos = factorial.getLowestSetBit();
    int limbs = SecretIntegers.limbs(most.bitLength() + twos);
    BigInteger modulus = BigInteger.ONE.shiftLeft(Integer.SIZE * limbs);
    inverse = SecretIntegers.of(factorial.shiftRight(twos).modInverse(modulus), limbs);
    exponent = -factorial.bitLength();
    fraction = 0x1p62 / factorial.shiftLeft(62).shiftRight(-exponent).doubleValue();
  }

  /** Adds B(d) to x. */
  void addTo(long[] x, int d) {
    long[] value = finish(withoutFirstFactor(d), d);
    SecretIntegers.add(x, 1, value);
    Secret.wipe(value);
  }

  /** Subtracts from x the largest B(d) that is at most x, and returns d. */
  int subtractLargest(long[] x) {
    // Binary search on overestimates ends at the answer, or one below. Exact values decide which.
    long room = SecretIntegers.magnitude(x);
    int d = 0;
    for (int bit = topBit; bit > 0; bit /= 2) {
      d |= bit & (int) ((estimate(d | bit) + MARGIN - room) >> 63);
    }
    long[] common = withoutFirstFactor(d);
    long[] next = finish(common.clone(), d + e);
    long[] value = finish(common, d);
    int fits = 1 + SecretIntegers.less(x, next);
    SecretIntegers.add(x, -fits, next);
    SecretIntegers.add(x, fits - 1, value);
    Secret.wipe(next, value);
    return d + fits;
  }

  /**
   * Returns about the magnitude of B(d). It multiplies the factors in pairs from both ends, since
   * (d + i) (d + e - 1 - i) = d (d + e - 1) + i (e - 1 - i).
   */
  private long estimate(int d) {
    int ends = d * (d + e - 1);
    double product = e % 2 == 0 ? fraction : fraction * (d + (e >> 1));
    int scale = exponent;
    for (int i = 0; i < e / 2; i++) {
      product *= ends + i * (e - 1 - i);
      if (i % PAIRS_IN_A_DOUBLE == PAIRS_IN_A_DOUBLE - 1) {
        int excess = Math.getExponent(product);
        product =
            Double.longBitsToDouble(Double.doubleToRawLongBits(product) - ((long) excess << 52));
        scale += excess;
      }
    }
    return SecretIntegers.magnitude(product, scale);
  }

  /** Returns (d + 1) ... (d + e - 1) times {@link #inverse}, which B(d) and B(d + 1) share. */
  private long[] withoutFirstFactor(int d) {
    long[] product = inverse.clone();
    for (int i = 1; i < e; i += 2) {
      SecretIntegers.scale(product, (long) (d + i) * (i + 1 < e ? d + i + 1 : 1));
    }
    return product;
  }

  /**
   * Multiplies by the last factor and divides by 2^twos, which gives the binomial. Wipes the
   * product.
   */
  private long[] finish(long[] product, int factor) {
    SecretIntegers.scale(product, factor);
    return SecretIntegers.shiftDown(product, twos, product.length - twos / Integer.SIZE);
  }
}
