package org.flexipq.mceliece;

import java.math.BigInteger;
import org.flexipq.api.internal.Secret;

/**
 * Kobara and Imai's Conv, which encodes bytes as a vector of t errors. It takes the most whole
 * bytes whose values all fit below C(n, t). Immutable.
 *
 * <p>The dialects of FlexiProvider and Bouncy Castle use the bytes as the vector's rank. That
 * leaves up to 255 of every 256 ranks unused, all at the top. So the first positions never carry an
 * error, which helps an attacker. FlexiPQ's dialect stretches the numbers over all ranks.
 */
final class ErrorCoding {
  private final ConstantWeight vectors;
  private final int size;

  /**
   * The number x gets the rank floor(x range / 256^size). Stretched, range is C(n, t); else
   * 256^size.
   */
  private final long[] range;

  /**
   * 256^size / range in fixed point, with enough bits of fraction to give x = ceil(rank 256^size /
   * range) exactly.
   */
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

  /**
   * Writes the bytes that a vector of weight t encodes. Returns all ones if they encode to that
   * vector again, and zero if its rank is an unused one.
   */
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
