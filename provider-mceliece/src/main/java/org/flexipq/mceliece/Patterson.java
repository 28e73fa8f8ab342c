package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;

/**
 * Patterson's decoder, with the two stored matrices of the thesis's section 5.2.3. <b>Its time and
 * its addresses depend on the key and the errors.</b>
 */
final class Patterson implements Decoder, AutoCloseable {
  private final Polynomials ring;
  private final int[] g;
  private final int t;
  private final int[] support;

  /** The canonical check matrix: 1 / (X - L_j) mod g for each position j. */
  private final int[][] check;

  /** The square root of X^i mod g for each i. */
  private final int[][] roots;

  Patterson(BinaryField field, int[] g, int[] support, int n) {
    ring = new Polynomials(field);
    this.g = g.clone();
    this.support = Arrays.copyOf(support, n);
    t = g.length - 1;
    check = new int[n][];
    Arrays.setAll(check, j -> reciprocal(support[j]));
    roots = roots();
  }

  @Override
  public long[] errors(long[] word) {
    long[] errors = new long[word.length];
    int[] syndrome = new int[t];
    for (int j = 0; j < check.length; j++) {
      if (Bits.mask(word, j) != 0) {
        for (int i = 0; i < t; i++) {
          syndrome[i] ^= check[j][i];
        }
      }
    }
    if (Polynomials.degree(syndrome) >= 0) {
      int[] locator = locator(syndrome);
      for (int j = 0; j < support.length; j++) {
        errors[j >> 6] |= ring.evaluate(locator, support[j]) == 0 ? 1L << j : 0;
      }
      Secret.wipe(syndrome, locator);
    }
    return errors;
  }

  @Override
  public void close() {
    Secret.wipe(g, support);
    Secret.wipe(check);
    Secret.wipe(roots);
  }

  /**
   * Returns the error locator a^2 + X b^2 for the syndrome S. Here a = b sqrt(1 / S + X) mod g, and
   * a has a degree of at most t / 2.
   */
  private int[] locator(int[] syndrome) {
    int[] square = ring.invert(syndrome, g);
    square[1] ^= 1;
    int[] root = new int[t];
    for (int i = 0; i < t; i++) {
      ring.addMultiple(root, ring.squareRoot(square[i]), 0, roots[i]);
    }
    int[][] halves = ring.euclid(root, g, t / 2);
    int[] locator = new int[t + 1];
    Arrays.setAll(locator, i -> ring.times(halves[i % 2][i / 2], halves[i % 2][i / 2]));
    Secret.wipe(square, root, halves[0], halves[1]);
    return locator;
  }

  /** Returns 1 / (X - a) mod g, which is (g(X) - g(a)) / (X - a), divided by g(a). */
  private int[] reciprocal(int a) {
    int[] quotient = new int[t];
    quotient[t - 1] = ring.inverse(ring.evaluate(g, a));
    for (int i = t - 1; i > 0; i--) {
      quotient[i - 1] = ring.times(quotient[i], a) ^ ring.times(g[i], quotient[t - 1]);
    }
    return quotient;
  }

  /** Returns sqrt(X^i) mod g for each i below t. If g = u^2 + X v^2, then sqrt(X) = u / v. */
  private int[][] roots() {
    int[][] halves = new int[2][t];
    for (int i = 0; i <= t; i++) {
      halves[i % 2][i / 2] = ring.squareRoot(g[i]);
    }
    int[] inverse = ring.invert(halves[1], g);
    int[][] all = new int[t][];
    all[0] = new int[] {1};
    all[1] = ring.multiply(halves[0], inverse, g);
    for (int i = 2; i < t; i++) {
      all[i] = ring.multiply(new int[] {0, 1}, all[i - 2], g);
    }
    Secret.wipe(halves[0], halves[1], inverse);
    return all;
  }
}
