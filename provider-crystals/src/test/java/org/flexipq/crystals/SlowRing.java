package org.flexipq.crystals;

import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;

/** The ring Z_q[X] / (X^256 + 1) by its definition, to compare the transforms with. */
public record SlowRing(int q) {
  /** Returns the sum of the products of two vectors' polynomials, in [0, q). */
  public int[] dot(int[] a, int[] b) {
    long[] sum = new long[N];
    for (int start = 0; start < a.length; start += N) {
      for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
          long product = (long) a[start + i] * b[start + j] % q;
          sum[(i + j) % N] += i + j < N ? product : -product;
        }
      }
    }
    return Arrays.stream(sum).mapToInt(value -> Math.floorMod(value, q)).toArray();
  }

  /** Returns f(x), where f has every step-th coefficient of a vector, from one to another. */
  public int evaluate(int[] vector, int from, int to, int step, int x) {
    long value = 0;
    long power = 1;
    for (int i = from; i < to; i += step, power = power * x % q) {
      value = Math.floorMod(value + vector[i] * power, q);
    }
    return (int) value;
  }

  /** Returns zeta^(2 BitRev(i) + 1), where BitRev reverses so many bits. */
  public int root(int zeta, int i, int bits) {
    long power = zeta;
    for (int left = 2 * (Integer.reverse(i) >>> (Integer.SIZE - bits)); left > 0; left--) {
      power = power * zeta % q;
    }
    return (int) power;
  }

  public int[] reduced(int[] values) {
    return Arrays.stream(values).map(value -> Math.floorMod(value, q)).toArray();
  }
}
