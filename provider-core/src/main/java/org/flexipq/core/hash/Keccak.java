package org.flexipq.core.hash;

import static java.lang.Long.rotateLeft;

/** The permutation Keccak-f[1600] (FIPS 202, section 3). Word (x, y) is at x + 5y. */
final class Keccak {
  /** The words in a state. FIPS 202 calls them lanes, a name that this package uses otherwise. */
  static final int WORDS = 25;

  /** The bytes in a state: a sponge's rate and capacity together. */
  static final int STATE_SIZE = WORDS * Long.BYTES;

  /** RC, which step iota XORs into word (0, 0), for each of the 24 rounds. */
  static final long[] ROUND_CONSTANTS = new long[24];

  /** The distance by which step rho rotates each word to the left. */
  static final int[] ROTATIONS = new int[WORDS];

  /** x^8 + x^6 + x^5 + x^4 + 1, the polynomial of the shift register in algorithm 5. */
  private static final int FEEDBACK = 0x171;

  static {
    // Algorithms 5 and 6: output t = j + 7 round of the register is bit 2^j - 1 of that round's RC.
    int register = 1;
    for (int t = 0; t < 7 * 24; t++) {
      ROUND_CONSTANTS[t / 7] |= (long) (register & 1) << ((1 << (t % 7)) - 1);
      register = (register << 1) ^ ((register >> 7) * FEEDBACK);
    }
    // Algorithm 2: the t-th word on the walk (x, y) -> (y, 2x + 3y) turns by (t + 1)(t + 2) / 2.
    for (int t = 0, x = 1, y = 0; t < 24; t++) {
      ROTATIONS[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
      int next = (2 * x + 3 * y) % 5;
      x = y;
      y = next;
    }
  }

  private Keccak() {}

  /**
   * Permutes one state, in place. The local {@code axy} is word (x, y), and {@code bxy} is that
   * word after step pi. The round is spelled out on locals because arrays would double its time.
   */
  static void permute(long[] state) {
    long a00 = state[0];
    long a10 = state[1];
    long a20 = state[2];
    long a30 = state[3];
    long a40 = state[4];
    long a01 = state[5];
    long a11 = state[6];
    long a21 = state[7];
    long a31 = state[8];
    long a41 = state[9];
    long a02 = state[10];
    long a12 = state[11];
    long a22 = state[12];
    long a32 = state[13];
    long a42 = state[14];
    long a03 = state[15];
    long a13 = state[16];
    long a23 = state[17];
    long a33 = state[18];
    long a43 = state[19];
    long a04 = state[20];
    long a14 = state[21];
    long a24 = state[22];
    long a34 = state[23];
    long a44 = state[24];
    for (long constant : ROUND_CONSTANTS) {
      // theta: C[x] is the parity of column x, and D[x] = C[x - 1] ^ rot(C[x + 1], 1).
      long c0 = a00 ^ a01 ^ a02 ^ a03 ^ a04;
      long c1 = a10 ^ a11 ^ a12 ^ a13 ^ a14;
      long c2 = a20 ^ a21 ^ a22 ^ a23 ^ a24;
      long c3 = a30 ^ a31 ^ a32 ^ a33 ^ a34;
      long c4 = a40 ^ a41 ^ a42 ^ a43 ^ a44;
      long d0 = c4 ^ rotateLeft(c1, 1);
      long d1 = c0 ^ rotateLeft(c2, 1);
      long d2 = c1 ^ rotateLeft(c3, 1);
      long d3 = c2 ^ rotateLeft(c4, 1);
      long d4 = c3 ^ rotateLeft(c0, 1);

      // The rest of theta, then rho and pi: B[y, 2x + 3y] = rot(A[x, y] ^ D[x], ROTATIONS[x + 5y]).
      long b00 = a00 ^ d0;
      long b10 = rotateLeft(a11 ^ d1, 44);
      long b20 = rotateLeft(a22 ^ d2, 43);
      long b30 = rotateLeft(a33 ^ d3, 21);
      long b40 = rotateLeft(a44 ^ d4, 14);
      long b01 = rotateLeft(a30 ^ d3, 28);
      long b11 = rotateLeft(a41 ^ d4, 20);
      long b21 = rotateLeft(a02 ^ d0, 3);
      long b31 = rotateLeft(a13 ^ d1, 45);
      long b41 = rotateLeft(a24 ^ d2, 61);
      long b02 = rotateLeft(a10 ^ d1, 1);
      long b12 = rotateLeft(a21 ^ d2, 6);
      long b22 = rotateLeft(a32 ^ d3, 25);
      long b32 = rotateLeft(a43 ^ d4, 8);
      long b42 = rotateLeft(a04 ^ d0, 18);
      long b03 = rotateLeft(a40 ^ d4, 27);
      long b13 = rotateLeft(a01 ^ d0, 36);
      long b23 = rotateLeft(a12 ^ d1, 10);
      long b33 = rotateLeft(a23 ^ d2, 15);
      long b43 = rotateLeft(a34 ^ d3, 56);
      long b04 = rotateLeft(a20 ^ d2, 62);
      long b14 = rotateLeft(a31 ^ d3, 55);
      long b24 = rotateLeft(a42 ^ d4, 39);
      long b34 = rotateLeft(a03 ^ d0, 41);
      long b44 = rotateLeft(a14 ^ d1, 2);

      // chi: A[x, y] = B[x, y] ^ (~B[x + 1, y] & B[x + 2, y]). Step iota adds RC to A[0, 0].
      a00 = b00 ^ (~b10 & b20) ^ constant;
      a10 = b10 ^ (~b20 & b30);
      a20 = b20 ^ (~b30 & b40);
      a30 = b30 ^ (~b40 & b00);
      a40 = b40 ^ (~b00 & b10);
      a01 = b01 ^ (~b11 & b21);
      a11 = b11 ^ (~b21 & b31);
      a21 = b21 ^ (~b31 & b41);
      a31 = b31 ^ (~b41 & b01);
      a41 = b41 ^ (~b01 & b11);
      a02 = b02 ^ (~b12 & b22);
      a12 = b12 ^ (~b22 & b32);
      a22 = b22 ^ (~b32 & b42);
      a32 = b32 ^ (~b42 & b02);
      a42 = b42 ^ (~b02 & b12);
      a03 = b03 ^ (~b13 & b23);
      a13 = b13 ^ (~b23 & b33);
      a23 = b23 ^ (~b33 & b43);
      a33 = b33 ^ (~b43 & b03);
      a43 = b43 ^ (~b03 & b13);
      a04 = b04 ^ (~b14 & b24);
      a14 = b14 ^ (~b24 & b34);
      a24 = b24 ^ (~b34 & b44);
      a34 = b34 ^ (~b44 & b04);
      a44 = b44 ^ (~b04 & b14);
    }
    state[0] = a00;
    state[1] = a10;
    state[2] = a20;
    state[3] = a30;
    state[4] = a40;
    state[5] = a01;
    state[6] = a11;
    state[7] = a21;
    state[8] = a31;
    state[9] = a41;
    state[10] = a02;
    state[11] = a12;
    state[12] = a22;
    state[13] = a32;
    state[14] = a42;
    state[15] = a03;
    state[16] = a13;
    state[17] = a23;
    state[18] = a33;
    state[19] = a43;
    state[20] = a04;
    state[21] = a14;
    state[22] = a24;
    state[23] = a34;
    state[24] = a44;
  }
}
