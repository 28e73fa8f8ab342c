package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;

/**
 * The constant-time decoder, after Bernstein, Chou and Schwabe, "McBits: fast constant-time
 * code-based cryptography". A binary Goppa code of g is also the code of g^2. That gives 2t
 * syndromes, from which the Berlekamp-Massey algorithm finds t errors.
 */
final class SlicedDecoder implements Decoder, AutoCloseable {
  private final BinaryField field;
  private final int n;
  private final int t;
  private final SystematicCode code;
  private final SlicedVector support;

  /** 1 / g^2 at the first mt elements of the support. */
  private final SlicedVector weights;

  SlicedDecoder(BinaryField field, int[] g, int[] support, SystematicCode code) {
    this.field = field;
    this.code = code;
    n = code.n();
    t = g.length - 1;
    this.support = SlicedVector.of(field, support, n);
    weights = SlicedVector.evaluate(g, this.support, field.m * t);
    weights.invert();
    weights.multiply(weights);
  }

  @Override
  public long[] errors(long[] word) {
    int[] syndrome = doubleSyndrome(word);
    int[] locator = locator(syndrome);
    try (SlicedVector values = SlicedVector.evaluate(locator, support, n)) {
      Secret.wipe(syndrome, locator);
      return Bits.truncate(values.zeros(), n);
    }
  }

  @Override
  public void close() {
    support.close();
    weights.close();
  }

  /**
   * Returns the sums of c_j L_j^i / g(L_j)^2, for i below 2t. It first subtracts a codeword from
   * the word c. That changes no syndrome, and clears all but the first mt bits.
   */
  private int[] doubleSyndrome(long[] word) {
    long[] rest = code.remainder(word);
    int[] syndrome = new int[2 * t];
    try (SlicedVector terms = weights.copy()) {
      terms.keep(rest);
      for (int i = 0; i < syndrome.length; i++) {
        syndrome[i] = terms.sum();
        terms.multiply(support);
      }
    }
    Secret.wipe(rest);
    return syndrome;
  }

  /**
   * Returns the error locator, by Berlekamp-Massey without inversions. The result is reversed as t
   * + 1 coefficients, whatever its degree, so that an error at the field's element 0 is found too.
   */
  private int[] locator(int[] syndrome) {
    try (SlicedVector c = new SlicedVector(field, t + 1);
        SlicedVector b = c.copy();
        SlicedVector previous = c.copy();
        SlicedVector window = c.copy()) {
      c.add(0, 1);
      b.add(1, 1);
      int lastDiscrepancy = 1;
      int length = 0;
      for (int round = 0; round < syndrome.length; round++) {
        window.shiftUp();
        window.add(0, syndrome[round]);
        int discrepancy = c.dot(window);
        previous.assign(c);
        c.combine(lastDiscrepancy, discrepancy, b);
        int grows = ConstantTime.nonZero(discrepancy) & ~ConstantTime.less(round, 2 * length);
        b.swapIf(grows, previous);
        b.shiftUp();
        lastDiscrepancy = ConstantTime.select(grows, discrepancy, lastDiscrepancy);
        length = ConstantTime.select(grows, round + 1 - length, length);
      }
      int[] locator = new int[t + 1];
      Arrays.setAll(locator, i -> c.get(t - i));
      return locator;
    }
  }
}
