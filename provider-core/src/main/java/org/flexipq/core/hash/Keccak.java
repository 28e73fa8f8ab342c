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
   * Permutes one state, in place. The spare array has a state's length, and is left holding the
   * state before the last round, so the caller wipes both.
   *
   * <p>Each round reads one array and writes the other, one plane at a time. A plane is the five
   * words that share a y. That keeps fewer words in the processor's registers than 25 local
   * variables would. The steps are spelled out, so that all indices and rotations are constants.
   * Step chi is repeated for each plane, because a method for it slows the permutation by more than
   * half under C1, HotSpot's quick compiler.
   */
  static void permute(long[] state, long[] spare) {
    long[] a = state;
    long[] next = spare;
    for (long constant : ROUND_CONSTANTS) {
      // theta: C[x] is the parity of column x, and D[x] = C[x - 1] ^ rot(C[x + 1], 1).
      long c0 = a[0] ^ a[5] ^ a[10] ^ a[15] ^ a[20];
      long c1 = a[1] ^ a[6] ^ a[11] ^ a[16] ^ a[21];
      long c2 = a[2] ^ a[7] ^ a[12] ^ a[17] ^ a[22];
      long c3 = a[3] ^ a[8] ^ a[13] ^ a[18] ^ a[23];
      long c4 = a[4] ^ a[9] ^ a[14] ^ a[19] ^ a[24];
      long d0 = c4 ^ rotateLeft(c1, 1);
      long d1 = c0 ^ rotateLeft(c2, 1);
      long d2 = c1 ^ rotateLeft(c3, 1);
      long d3 = c2 ^ rotateLeft(c4, 1);
      long d4 = c3 ^ rotateLeft(c0, 1);

      // The rest of theta, then rho and pi: B[y, 2x + 3y] = rot(A[x, y] ^ D[x], ROTATIONS[x + 5y]).
      long b0 = a[0] ^ d0;
      long b1 = rotateLeft(a[6] ^ d1, 44);
      long b2 = rotateLeft(a[12] ^ d2, 43);
      long b3 = rotateLeft(a[18] ^ d3, 21);
      long b4 = rotateLeft(a[24] ^ d4, 14);
      // chi: A[x, y] = B[x, y] ^ (~B[x + 1, y] & B[x + 2, y]). Step iota adds RC to A[0, 0].
      next[0] = b0 ^ (~b1 & b2) ^ constant;
      next[1] = b1 ^ (~b2 & b3);
      next[2] = b2 ^ (~b3 & b4);
      next[3] = b3 ^ (~b4 & b0);
      next[4] = b4 ^ (~b0 & b1);

      b0 = rotateLeft(a[3] ^ d3, 28);
      b1 = rotateLeft(a[9] ^ d4, 20);
      b2 = rotateLeft(a[10] ^ d0, 3);
      b3 = rotateLeft(a[16] ^ d1, 45);
      b4 = rotateLeft(a[22] ^ d2, 61);
      next[5] = b0 ^ (~b1 & b2);
      next[6] = b1 ^ (~b2 & b3);
      next[7] = b2 ^ (~b3 & b4);
      next[8] = b3 ^ (~b4 & b0);
      next[9] = b4 ^ (~b0 & b1);

      b0 = rotateLeft(a[1] ^ d1, 1);
      b1 = rotateLeft(a[7] ^ d2, 6);
      b2 = rotateLeft(a[13] ^ d3, 25);
      b3 = rotateLeft(a[19] ^ d4, 8);
      b4 = rotateLeft(a[20] ^ d0, 18);
      next[10] = b0 ^ (~b1 & b2);
      next[11] = b1 ^ (~b2 & b3);
      next[12] = b2 ^ (~b3 & b4);
      next[13] = b3 ^ (~b4 & b0);
      next[14] = b4 ^ (~b0 & b1);

      b0 = rotateLeft(a[4] ^ d4, 27);
      b1 = rotateLeft(a[5] ^ d0, 36);
      b2 = rotateLeft(a[11] ^ d1, 10);
      b3 = rotateLeft(a[17] ^ d2, 15);
      b4 = rotateLeft(a[23] ^ d3, 56);
      next[15] = b0 ^ (~b1 & b2);
      next[16] = b1 ^ (~b2 & b3);
      next[17] = b2 ^ (~b3 & b4);
      next[18] = b3 ^ (~b4 & b0);
      next[19] = b4 ^ (~b0 & b1);

      b0 = rotateLeft(a[2] ^ d2, 62);
      b1 = rotateLeft(a[8] ^ d3, 55);
      b2 = rotateLeft(a[14] ^ d4, 39);
      b3 = rotateLeft(a[15] ^ d0, 41);
      b4 = rotateLeft(a[21] ^ d1, 2);
      next[20] = b0 ^ (~b1 & b2);
      next[21] = b1 ^ (~b2 & b3);
      next[22] = b2 ^ (~b3 & b4);
      next[23] = b3 ^ (~b4 & b0);
      next[24] = b4 ^ (~b0 & b1);

      // The number of rounds is even, so the last one writes the caller's state.
      long[] written = next;
      next = a;
      a = written;
    }
  }
}
