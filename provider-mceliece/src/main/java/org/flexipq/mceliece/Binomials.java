package org.flexipq.mceliece;

import java.math.BigInteger;
import org.flexipq.api.internal.Secret;

/**
 * B(d) = d (d + 1) ... (d + e - 1) / e!, which is the binomial C(d + e - 1, e), for one public e
 * and a secret d. Nothing is divided or looked up. Doubles stay normal, so their time is constant
 * too.
 */
final class Binomials {
  /** Over the rounding error of an estimate, and under the step of 2^-14 to the next binomial. */
  private static final long MARGIN = 1 << 12;

  /** So many products of two factors stay under 2^1000. */
  private static final int PAIRS_IN_A_DOUBLE = 32;

  private final int e;
  private final int topBit;

  /** The factors of 2 in e!, and the inverse of the rest, modulo a power of two. */
  private final int twos;

  private final long[] inverse;

  /** 1 / e!, as a value and an exponent. */
  private final double fraction;

  private final int exponent;

  /** Serves values up to {@code most}, which is C(n, e). */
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

  /** Takes the largest B(d) that fits from x, and returns d. */
  int takeFrom(long[] x) {
    // Overestimates make the search end at the answer, or one short. Exact values decide which.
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

  /** Pairs factors from both ends: (d + i) (d + e - 1 - i) is d (d + e - 1) + i (e - 1 - i). */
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

  private long[] withoutFirstFactor(int d) {
    long[] product = inverse.clone();
    for (int i = 1; i < e; i += 2) {
      SecretIntegers.scale(product, (long) (d + i) * (i + 1 < e ? d + i + 1 : 1));
    }
    return product;
  }

  /** The shift leaves the low bits, which are right modulo the power of two. Wipes the product. */
  private long[] finish(long[] product, int factor) {
    SecretIntegers.scale(product, factor);
    return SecretIntegers.shiftDown(product, twos, product.length - twos / Integer.SIZE);
  }
}
