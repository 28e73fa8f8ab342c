package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * The vector s1 or s2, ready for products with the challenge c. It is safe to share between
 * threads.
 *
 * <p>A coefficient of c s is at most beta in absolute value, and so uses only a small part of the
 * range modulo q. Two polynomials a and b of the vector are therefore kept as the one polynomial a
 * + 2^9 b. Its product with c is c a + 2^9 c b, which stays below 2^17 and is never reduced. That
 * halves the transforms. Polynomial i of the vector's first half is paired with polynomial i of its
 * second half, which is filled up with zeros.
 */
final class ShortSecret {
  /** The largest beta is 196, so c a fits a signed number of this many bits. */
  private static final int LOW_BITS = 9;

  private final MatrixLanes pairsHat;

  /** Takes a vector whose coefficients are from -eta to eta. The caller wipes it. */
  ShortSecret(int[] s) {
    int half = pairs(s.length / N) * N;
    int[] paired = Arrays.copyOfRange(s, half, 2 * half);
    for (int i = 0; i < half; i++) {
      paired[i] = s[i] + (paired[i] << LOW_BITS);
    }
    pairsHat = MatrixLanes.transformed(paired);
    Secret.wipe(paired);
  }

  /**
   * Returns the number of pairs in a vector of this length. In every set, k and l give the same
   * number.
   */
  static int pairs(int polynomials) {
    return (polynomials + 1) / 2;
  }

  /**
   * Fills {@code product} with c s.
   *
   * @param pairedHat room for {@link #pairs} transformed polynomials, which the caller wipes
   * @param paired room for as many plain polynomials, which the caller wipes
   */
  void times(NttLanes cHat, NttLanes pairedHat, int[] paired, int[] product) {
    pairsHat.times(cHat, pairedHat).inverse(paired);
    split(paired, product);
    System.arraycopy(paired, 0, product, paired.length, product.length - paired.length);
  }

  void wipe() {
    pairsHat.wipe();
  }

  /** Moves c a out of each pair, and leaves c b in its place. */
  private static void split(int[] paired, int[] low) {
    for (int i = 0; i < paired.length; i++) {
      int high = (paired[i] + (1 << (LOW_BITS - 1))) >> LOW_BITS;
      low[i] = paired[i] - (high << LOW_BITS);
      paired[i] = high;
    }
  }
}
