package org.flexipq.core.hash;

import java.util.Arrays;

/** The compression function of SHA-1 (FIPS 180-4, section 6.1). */
final class Sha1 implements Compressor {
  /** The initial hash value (section 5.3.1). */
  private static final int[] IV = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};

  /** The constant for each 20 rounds (section 4.2.1). */
  private static final int[] K = {0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6};

  private final int[] state = IV.clone();
  private final int[] w = new int[80];

  @Override
  public void compress(byte[] blocks, int offset) {
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    int e = state[4];
    for (int t = 0; t < 80; t++) {
      w[t] =
          t < 16
              ? Words.getIntBe(blocks, offset + 4 * t)
              : Integer.rotateLeft(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
      int f =
          switch (t / 20) {
            case 0 -> Sha256.choose(b, c, d);
            case 2 -> Sha256.majority(b, c, d);
            default -> b ^ c ^ d;
          };
      int next = Integer.rotateLeft(a, 5) + f + e + K[t / 20] + w[t];
      e = d;
      d = c;
      c = Integer.rotateLeft(b, 30);
      b = a;
      a = next;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    state[4] += e;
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
}
