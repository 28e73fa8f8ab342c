package org.flexipq.core.hash;

import static java.lang.Long.rotateRight;

import java.util.Arrays;

/** The constants, word functions and compression function of SHA-512 (FIPS 180-4). */
final class Sha512 implements Compressor {
  private static final int BLOCK_SIZE = 128;

  /** Section 4.2.3: the fractions of the cube roots of the first 80 primes. */
  static final long[] K = PrimeRoots.fractions(80, 3);

  /** Section 5.3.5: the fractions of the square roots of the first 8 primes. */
  private static final long[] IV = PrimeRoots.fractions(8, 2);

  private final long[] state = IV.clone();
  private final long[] w = new long[80];

  /**
   * Returns the state after the whole blocks in {@code prefix}. Any bytes left over are not read.
   */
  static long[] midstate(byte[] prefix) {
    Sha512 hash = new Sha512();
    for (int offset = 0; offset + BLOCK_SIZE <= prefix.length; offset += BLOCK_SIZE) {
      hash.compress(prefix, offset);
    }
    Arrays.fill(hash.w, 0);
    return hash.state;
  }

  /** Follows section 6.4.2, and extends the message schedule W round by round. */
  @Override
  public void compress(byte[] blocks, int offset) {
    long a = state[0];
    long b = state[1];
    long c = state[2];
    long d = state[3];
    long e = state[4];
    long f = state[5];
    long g = state[6];
    long h = state[7];
    for (int t = 0; t < 80; t++) {
      w[t] =
          t < 16
              ? Words.getLongBe(blocks, offset + 8 * t)
              : sigma1(w[t - 2]) + w[t - 7] + sigma0(w[t - 15]) + w[t - 16];
      long t1 = h + K[t] + w[t] + choose(e, f, g) + sum1(e);
      long t2 = sum0(a) + majority(a, b, c);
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

  /** Ch (section 4.1.3): each bit of x selects the bit of y if it is 1, and of z if it is 0. */
  static long choose(long x, long y, long z) {
    return z ^ (x & (y ^ z));
  }

  /** Maj: each bit is the one that at least two of x, y and z have. */
  static long majority(long x, long y, long z) {
    return y ^ ((x ^ y) & (z ^ y));
  }

  /**
   * Capital sigma 0: ROTR^28(x) ^ ROTR^34(x) ^ ROTR^39(x). The rotations are nested, as 28, 28 + 6
   * and 28 + 6 + 5, for the reason that {@link Sha256#sum0} gives.
   */
  static long sum0(long x) {
    return rotateRight(x ^ rotateRight(x ^ rotateRight(x, 5), 6), 28);
  }

  /**
   * Capital sigma 1: ROTR^14(x) ^ ROTR^18(x) ^ ROTR^41(x), nested as 14, 14 + 4 and 14 + 4 + 23.
   */
  static long sum1(long x) {
    return rotateRight(x ^ rotateRight(x ^ rotateRight(x, 23), 4), 14);
  }

  static long sigma0(long x) {
    return rotateRight(x, 1) ^ rotateRight(x, 8) ^ (x >>> 7);
  }

  static long sigma1(long x) {
    return rotateRight(x, 19) ^ rotateRight(x, 61) ^ (x >>> 6);
  }
}
