package org.flexipq.mceliece;

import java.math.BigInteger;
import org.flexipq.api.internal.Secret;

/**
 * Kobara and Imai's Conv: turns as many whole bytes as fit into t errors. Immutable.
 *
 * <p>The old dialects take the bytes as the rank. That leaves up to 255 in 256 ranks unused, all at
 * the top, so the first positions never carry an error, which helps an attacker. Ours stretches the
 * numbers over all ranks.
 */
final class ErrorCoding {
  private final ConstantWeight vectors;
  private final int size;

  /** The number x has the rank floor(x range / 256^size). */
  private final long[] range;

  /** 256^size / range, with so many bits of fraction that rounding up is exact. */
  private final long[] reciprocal;

  private final int fractionBits;
  private final long[] roundUp;

  ErrorCoding(ConstantWeight vectors, boolean stretched) {
    this.vectors = vectors;
    size = (vectors.count().bitLength() - 1) / 8;
    BigInteger ranks = stretched ? vectors.count() : BigInteger.ONE.shiftLeft(8 * size);
    range = SecretIntegers.of(ranks, SecretIntegers.limbs(ranks.bitLength()));
    fractionBits = 2 * vectors.count().bitLength();
    BigInteger one = BigInteger.ONE.shiftLeft(fractionBits);
    reciprocal =
        SecretIntegers.of(
            one.shiftLeft(8 * size).divide(ranks), SecretIntegers.limbs(fractionBits));
    roundUp = SecretIntegers.of(one.subtract(BigInteger.ONE), reciprocal.length);
  }

  int size() {
    return size;
  }

  long[] toErrors(byte[] bytes, int offset) {
    return vectors.unrank(rank(bytes, offset, range.length));
  }

  /** Writes the bytes, and returns all ones if they give these errors, whose weight must be t. */
  int toBytes(long[] errors, byte[] out, int offset) {
    long[] rank = vectors.rank(errors);
    long[] scaled = SecretIntegers.multiply(rank, reciprocal);
    SecretIntegers.add(scaled, 1, roundUp);
    long[] number = SecretIntegers.shiftDown(scaled, fractionBits, range.length);
    SecretIntegers.toBytes(number, out, offset, size);
    long[] again = rank(out, offset, rank.length);
    int differs = SecretIntegers.less(rank, again) | SecretIntegers.less(again, rank);
    Secret.wipe(rank, number, again);
    return ~differs;
  }

  private long[] rank(byte[] bytes, int offset, int limbs) {
    long[] number = SecretIntegers.fromBytes(bytes, offset, size);
    long[] rank = SecretIntegers.shiftDown(SecretIntegers.multiply(number, range), 8 * size, limbs);
    Secret.wipe(number);
    return rank;
  }
}
