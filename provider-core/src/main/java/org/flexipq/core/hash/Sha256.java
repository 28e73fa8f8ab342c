package org.flexipq.core.hash;

import static java.lang.Integer.rotateRight;

import java.util.Arrays;

/** The constants, word functions and compression function of SHA-256 (FIPS 180-4). */
public final class Sha256 implements Compressor {
  static final int BLOCK_SIZE = 64;

  /** Section 4.2.2: the fractions of the cube roots of the first 64 primes. */
  static final int[] K = new int[64];

  /** Section 5.3.3: the fractions of the square roots of the first 8 primes. */
  static final int[] IV = new int[8];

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

  private final int[] state = IV.clone();
  private final int[] w = new int[64];

  Sha256() {}

  /**
   * Returns the state after the whole blocks in {@code prefix}. Any bytes left over are not read.
   */
  public static int[] midstate(byte[] prefix) {
    Sha256 hash = new Sha256();
    for (int offset = 0; offset + BLOCK_SIZE <= prefix.length; offset += BLOCK_SIZE) {
      hash.compress(prefix, offset);
    }
    Arrays.fill(hash.w, 0);
    return hash.state;
  }

  /** Follows section 6.2.2, and extends the message schedule W round by round. */
  @Override
  public void compress(byte[] blocks, int offset) {
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    int e = state[4];
    int f = state[5];
    int g = state[6];
    int h = state[7];
    for (int t = 0; t < 64; t++) {
      w[t] =
          t < 16
              ? Words.getIntBe(blocks, offset + 4 * t)
              : sigma1(w[t - 2]) + w[t - 7] + sigma0(w[t - 15]) + w[t - 16];
      int t1 = h + K[t] + w[t] + choose(e, f, g) + sum1(e);
      int t2 = sum0(a) + majority(a, b, c);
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
    Words.orMaskedBe(state, mask, digest);
  }

  @Override
  public void reset() {
    System.arraycopy(IV, 0, state, 0, IV.length);
    Arrays.fill(w, 0);
  }

  /** Ch (section 4.1.2): each bit of x selects the bit of y if it is 1, and of z if it is 0. */
  static int choose(int x, int y, int z) {
    return z ^ (x & (y ^ z));
  }

  /** Maj: each bit is the one that at least two of x, y and z have. */
  static int majority(int x, int y, int z) {
    return y ^ ((x ^ y) & (z ^ y));
  }

  /**
   * Capital sigma 0: ROTR^2(x) ^ ROTR^13(x) ^ ROTR^22(x). The rotations are nested, as 2, 2 + 11
   * and 2 + 11 + 9, because JDK 17 does not vectorise the standard's form on AVX2.
   */
  static int sum0(int x) {
    return rotateRight(x ^ rotateRight(x ^ rotateRight(x, 9), 11), 2);
  }

  /** Capital sigma 1: ROTR^6(x) ^ ROTR^11(x) ^ ROTR^25(x), nested as 6, 6 + 5 and 6 + 5 + 14. */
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
