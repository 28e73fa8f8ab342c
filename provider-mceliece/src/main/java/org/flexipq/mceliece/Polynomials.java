package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * Polynomials over a {@link BinaryField}, as arrays from the constant term up, which may end in
 * zeros. It uses tables of logarithms and stops early: <b>nothing here is constant-time</b>.
 */
final class Polynomials {
  private final int order;
  private final int[] logarithm;

  /**
   * The powers of a generator, over two periods, so that a sum of two logarithms is a valid index.
   */
  private final int[] power;

  Polynomials(BinaryField field) {
    order = (1 << field.m) - 1;
    logarithm = new int[order + 1];
    power = new int[2 * order];
    // Y does not generate every field, so try each element until one has the full period.
    for (int generator = 2, period = 0; period < order; generator++) {
      period = 0;
      for (int x = 1; period == 0 || x != 1; x = field.multiply(x, generator), period++) {
        logarithm[x] = period;
        power[period] = x;
        power[period + order] = x;
      }
    }
  }

  int times(int a, int b) {
    return a == 0 || b == 0 ? 0 : power[logarithm[a] + logarithm[b]];
  }

  int inverse(int a) {
    return power[order - logarithm[a]];
  }

  int squareRoot(int a) {
    return a == 0 ? 0 : power[(logarithm[a] + logarithm[a] % 2 * order) / 2];
  }

  /** Returns the degree, or -1 for the zero polynomial. */
  static int degree(int[] a) {
    int degree = a.length - 1;
    while (degree >= 0 && a[degree] == 0) {
      degree--;
    }
    return degree;
  }

  int evaluate(int[] a, int x) {
    int value = 0;
    for (int i = a.length - 1; i >= 0; i--) {
      value = times(value, x) ^ a[i];
    }
    return value;
  }

  /** Adds factor X^shift a to the target, which must have room. */
  void addMultiple(int[] target, int factor, int shift, int[] a) {
    for (int i = degree(a); i >= 0; i--) {
      target[i + shift] ^= times(factor, a[i]);
    }
  }

  /** Returns a b mod g, in an array of g's length. */
  int[] multiply(int[] a, int[] b, int[] g) {
    int t = g.length - 1;
    int[] product = new int[a.length + b.length + t];
    for (int i = 0; i < a.length; i++) {
      addMultiple(product, a[i], i, b);
    }
    for (int i = product.length - 1; i >= t; i--) {
      addMultiple(product, product[i], i - t, g);
    }
    int[] reduced = Arrays.copyOf(product, g.length);
    Secret.wipe(product);
    return reduced;
  }

  /**
   * Returns {r, v} with r = v a mod g, where r is the first remainder of Euclid's algorithm whose
   * degree is at most {@code most}.
   */
  int[][] euclid(int[] a, int[] g, int most) {
    int[][] older = {g.clone(), new int[g.length]};
    int[][] newer = {Arrays.copyOf(a, g.length), new int[g.length]};
    newer[1][0] = 1;
    for (int degree = degree(a); degree > most; degree = degree(newer[0])) {
      int scale = inverse(newer[0][degree]);
      for (int shift = degree(older[0]) - degree; shift >= 0; shift--) {
        int factor = times(older[0][degree + shift], scale);
        addMultiple(older[0], factor, shift, newer[0]);
        addMultiple(older[1], factor, shift, newer[1]);
      }
      int[][] swapped = older;
      older = newer;
      newer = swapped;
    }
    Secret.wipe(older);
    return newer;
  }

  /** Returns 1 / a mod g, for an irreducible g, and an a that is not zero. */
  int[] invert(int[] a, int[] g) {
    int[][] relation = euclid(a, g, 0);
    int[] inverse = new int[g.length];
    addMultiple(inverse, inverse(relation[0][0]), 0, relation[1]);
    Secret.wipe(relation);
    return inverse;
  }
}
