package org.flexipq.core.hash;

import java.util.Arrays;

/** The compression function of SHA-512 (FIPS 180-4, section 6.4). */
final class Sha512 implements Compressor {
  /** Section 4.2.3: the fractions of the cube roots of the first 80 primes. */
  private static final long[] K = PrimeRoots.fractions(80, 3);

  /** Section 5.3.5: the fractions of the square roots of the first 8 primes. */
  private static final long[] IV = PrimeRoots.fractions(8, 2);

  private final long[] state = IV.clone();
  private final long[] w = new long[80];

  @Override
  public void compress(byte[] blocks, int offset) {
    for (int t = 0; t < 16; t++) {
      w[t] = Words.getLongBe(blocks, offset + 8 * t);
    }
    for (int t = 16; t < 80; t++) {
      w[t] = sigma(w[t - 2], 19, 61, 6) + w[t - 7] + sigma(w[t - 15], 1, 8, 7) + w[t - 16];
    }
    long a = state[0];
    long b = state[1];
    long c = state[2];
    long d = state[3];
    long e = state[4];
    long f = state[5];
    long g = state[6];
    long h = state[7];
    for (int t = 0; t < 80; t++) {
      // T1 = h + K + W + Ch(e, f, g) + Sigma1(e), and T2 = Sigma0(a) + Maj(a, b, c).
      long t1 = h + K[t] + w[t] + (g ^ (e & (f ^ g))) + sum(e, 14, 18, 41);
      long t2 = sum(a, 28, 34, 39) + (b ^ ((a ^ b) & (c ^ b)));
      h = g;
      g = f;
      f = e;
      e = d + t1;
      d = c;
      c = b;
      b = a;
      a = t1 + t2;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    state[4] += e;
    state[5] += f;
    state[6] += g;
    state[7] += h;
  }

  @Override
  public void copyMasked(byte[] digest, int mask) {
    for (int i = 0; i < state.length; i++) {
      Words.putLongBe(digest, 8 * i, Words.getLongBe(digest, 8 * i) | (state[i] & mask));
    }
  }

  @Override
  public void reset() {
    System.arraycopy(IV, 0, state, 0, IV.length);
    Arrays.fill(w, 0);
  }

  /** The form of the functions with a capital sigma (section 4.1.3). */
  private static long sum(long x, int first, int second, int third) {
    return Long.rotateRight(x, first) ^ Long.rotateRight(x, second) ^ Long.rotateRight(x, third);
  }

  /** The form of the functions with a small sigma (section 4.1.3). */
  private static long sigma(long x, int first, int second, int shift) {
    return Long.rotateRight(x, first) ^ Long.rotateRight(x, second) ^ (x >>> shift);
  }
}
