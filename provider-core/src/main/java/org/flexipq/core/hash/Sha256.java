package org.flexipq.core.hash;

import static java.lang.Integer.rotateRight;

import java.util.Arrays;

/** The constants and word functions of SHA-256 (FIPS 180-4), and one block of it for midstates. */
public final class Sha256 {
  /** Section 4.2.2: the fractions of the cube roots of the first 64 primes. */
  static final int[] K = new int[64];

  /** Section 5.3.3: the fractions of the square roots of the first 8. */
  private static final int[] IV = new int[8];

  static {
    int found = 0;
    for (int candidate = 2; found < K.length; candidate++) {
      int divisor = 2;
      while (candidate % divisor != 0) {
        divisor++;
      }
      if (divisor == candidate) {
        if (found < IV.length) {
          IV[found] = (int) (long) (StrictMath.sqrt(candidate) * 0x1p32);
        }
        K[found++] = (int) (long) (StrictMath.cbrt(candidate) * 0x1p32);
      }
    }
  }

  private Sha256() {}

  /** Returns the state after the whole blocks in {@code prefix} (section 6.2.2). */
  public static int[] midstate(byte[] prefix) {
    int[] state = IV.clone();
    int[] w = new int[64];
    for (int offset = 0; offset + 64 <= prefix.length; offset += 64) {
      int[] v = state.clone();
      for (int t = 0; t < 64; t++) {
        w[t] =
            t < 16
                ? Words.getIntBe(prefix, offset + 4 * t)
                : sigma1(w[t - 2]) + w[t - 7] + sigma0(w[t - 15]) + w[t - 16];
        round(v, t, w[t]);
      }
      for (int i = 0; i < 8; i++) {
        state[i] += v[i];
      }
      Arrays.fill(v, 0);
    }
    Arrays.fill(w, 0);
    return state;
  }

  /** Runs round {@code t} on the working variables a to h. */
  static void round(int[] v, int t, int word) {
    int t1 = v[7] + sum1(v[4]) + choose(v[4], v[5], v[6]) + K[t] + word;
    int t2 = sum0(v[0]) + majority(v[0], v[1], v[2]);
    System.arraycopy(v, 0, v, 1, 7);
    v[4] += t1;
    v[0] = t1 + t2;
  }

  static int choose(int x, int y, int z) {
    return z ^ (x & (y ^ z));
  }

  static int majority(int x, int y, int z) {
    return y ^ ((x ^ y) & (z ^ y));
  }

  /** Rotations by 2, 13 and 22, nested: side by side, JDK 17 leaves them scalar on AVX2. */
  static int sum0(int x) {
    return rotateRight(x ^ rotateRight(x ^ rotateRight(x, 9), 11), 2);
  }

  /** Rotations by 6, 11 and 25, likewise. */
  static int sum1(int x) {
    return rotateRight(x ^ rotateRight(x ^ rotateRight(x, 14), 5), 6);
  }

  static int sigma0(int x) {
    return rotateRight(x, 7) ^ rotateRight(x, 18) ^ (x >>> 3);
  }

  static int sigma1(int x) {
    return rotateRight(x, 17) ^ rotateRight(x, 19) ^ (x >>> 10);
  }
}
