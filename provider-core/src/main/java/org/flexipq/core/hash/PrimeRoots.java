package org.flexipq.core.hash;

import java.math.BigInteger;

/** The source of SHA-512's constants (FIPS 180-4, sections 4.2.3 and 5.3.5). */
public final class PrimeRoots {
  /** Enough for the integer part of a root below 16. SHA-512's largest is the cube root of 409. */
  private static final int INTEGER_BITS = 4;

  private PrimeRoots() {}

  /**
   * Returns the first 64 bits of the fractional part of a root, for each of the first primes. The
   * degree is 2 for square roots, and 3 for cube roots. The roots must be less than 16.
   */
  public static long[] fractions(int count, int degree) {
    long[] fractions = new long[count];
    BigInteger prime = BigInteger.ONE;
    for (int i = 0; i < count; i++) {
      prime = prime.nextProbablePrime();
      // root(prime * 2^(64 degree)) = root(prime) * 2^64, found bit by bit from the top.
      BigInteger scaled = prime.shiftLeft(Long.SIZE * degree);
      BigInteger root = BigInteger.ZERO;
      for (int bit = Long.SIZE + INTEGER_BITS - 1; bit >= 0; bit--) {
        if (root.setBit(bit).pow(degree).compareTo(scaled) <= 0) {
          root = root.setBit(bit);
        }
      }
      fractions[i] = root.longValue();
    }
    return fractions;
  }
}
