package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;

/**
 * The constant-time decoder, after Bernstein, Chou and Schwabe, "McBits: fast constant-time
 * code-based cryptography". The code of g is also that of g^2, which Berlekamp and Massey's
 * algorithm corrects to t errors.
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

  /** Taking a codeword away changes no syndrome, and leaves only the first mt bits to look at. */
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
   * Berlekamp-Massey without inversions. Reversing the result as t + 1 coefficients, whatever its
   * degree, also finds an error at the element 0.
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
