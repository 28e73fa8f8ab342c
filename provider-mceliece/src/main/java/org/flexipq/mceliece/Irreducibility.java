package org.flexipq.mceliece;

import java.security.SecureRandom;
import java.util.Arrays;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/**
 * Ben-Or's test: a polynomial g of degree t over GF(q), q = 2^m, is irreducible if it is coprime to
 * X^(q^i) - X for each i up to t / 2. The test stops at the first common factor, but such a g is
 * discarded. For an irreducible g it takes constant time.
 */
final class Irreducibility implements AutoCloseable {
  private final BinaryField field;
  private final int t;
  private final SlicedVector g;

  /** The terms X^i with i below this have squares of degree under t, which need no reduction. */
  private final int half;

  /** X^(2i) mod g, for i from {@link #half} to t - 1. */
  private final SlicedVector[] squares;

  private final int[] high;

  private Irreducibility(BinaryField field, int[] coefficients) {
    this.field = field;
    t = coefficients.length - 1;
    g = SlicedVector.of(field, coefficients, t + 1);
    half = (t + 1) / 2;
    squares = new SlicedVector[t - half];
    high = new int[squares.length];
    try (SlicedVector power = new SlicedVector(field, t + 1)) {
      power.add(t - 1, 1);
      for (int degree = t; degree <= 2 * t - 2; degree++) {
        power.shiftUp();
        high[0] = power.get(t);
        power.addMultiples(high, g);
        if (degree % 2 == 0) {
          squares[degree / 2 - half] = power.copy();
        }
      }
    }
  }

  /** Tells whether g is irreducible. It must be monic, and of degree 2 or more. */
  static boolean holds(BinaryField field, int[] g) {
    if (g[0] == 0) {
      return false;
    }
    try (Irreducibility test = new Irreducibility(field, g)) {
      return test.run();
    }
  }

  /** Draws monic polynomials until one is irreducible, as about one in t is. */
  static int[] draw(BinaryField field, int t, SecureRandom random, Progress progress) {
    byte[] bytes = new byte[BitOrder.size(t, field.m)];
    while (true) {
      progress.report(0, 1);
      random.nextBytes(bytes);
      int[] g = BitOrder.LSB_FIRST.unpack(bytes, 0, t + 1, field.m);
      Secret.wipe(bytes);
      g[t] = 1;
      if (holds(field, g)) {
        return g;
      }
    }
  }

  @Override
  public void close() {
    g.close();
    Secret.wipe(high);
    for (SlicedVector square : squares) {
      square.close();
    }
  }

  private boolean run() {
    try (SlicedVector power = new SlicedVector(field, t);
        SlicedVector scratch = new SlicedVector(field, t)) {
      power.add(1, 1);
      for (int i = 1; i <= t / 2; i++) {
        for (int j = 0; j < field.m; j++) {
          square(power, scratch);
        }
        if (!differenceFromXIsPrimeToG(power)) {
          return false;
        }
      }
      return true;
    }
  }

  /**
   * Squares modulo g. In characteristic 2, the square of a sum is the sum of its terms' squares.
   */
  private void square(SlicedVector power, SlicedVector scratch) {
    power.multiply(power);
    scratch.close();
    scratch.swapIf(-1, power);
    for (int i = 0; i < half; i++) {
      power.add(2 * i, scratch.get(i));
    }
    Arrays.setAll(high, i -> scratch.get(half + i));
    power.addMultiples(high, squares);
  }

  /**
   * Tells whether gcd(power - X, g) = 1, by the division steps of Bernstein and Yang, "Fast
   * constant-time gcd computation and modular inversion", theorem 6.2. They leave twice the degree
   * of the gcd in delta. Since g(0) is not 0, the polynomials need not be reversed first.
   */
  private boolean differenceFromXIsPrimeToG(SlicedVector power) {
    try (SlicedVector f = g.copy();
        SlicedVector h = new SlicedVector(field, t + 1)) {
      for (int i = 0; i < t; i++) {
        h.add(i, power.get(i));
      }
      h.add(1, 1);
      int delta = 1;
      for (int step = 0; step < 2 * t - 1; step++) {
        int swap = ConstantTime.less(0, delta) & ConstantTime.nonZero(h.get(0));
        f.swapIf(swap, h);
        delta = ConstantTime.select(swap, -delta, delta) + 1;
        h.combine(f.get(0), h.get(0), f);
        h.shiftDown();
      }
      return delta == 0;
    }
  }
}
