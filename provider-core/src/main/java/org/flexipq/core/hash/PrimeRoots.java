package org.flexipq.core.hash;

import java.math.BigInteger;

/** The source of SHA-512's constants (FIPS 180-4, sections 4.2.3 and 5.3.5). */
public final class PrimeRoots {
  private PrimeRoots() {}

  /** Returns the first 64 bits after the point, in a root of each of the first primes. */
  public static long[] fractions(int count, int degree) {
    long[] fractions = new long[count];
    BigInteger prime = BigInteger.ONE;
    for (int i = 0; i < count; i++) {
      prime = prime.nextProbablePrime();
      BigInteger scaled = prime.shiftLeft(Long.SIZE * degree);
      BigInteger root = BigInteger.ZERO;
      for (int bit = Long.SIZE + 3; bit >= 0; bit--) {
        if (root.setBit(bit).pow(degree).compareTo(scaled) <= 0) {
          root = root.setBit(bit);
        }
      }
      fractions[i] = root.longValue();
    }
    return fractions;
  }
}
