package org.flexipq.hashsig.sphincs;

import static java.lang.Integer.rotateLeft;
import static java.nio.charset.StandardCharsets.US_ASCII;

/** The permutation of ChaCha12, without the cipher's final addition, on one state at a time. */
final class ChaCha {
  /** Fills the second half of the state in F and H. */
  static final int[] C = NodeHashes.words("expand 32-byte to 64-byte state!".getBytes(US_ASCII));

  static final int ROUNDS = 12;

  private ChaCha() {}

  /**
   * Permutes 16 words in place. It works on local variables, as an array would take twice as long.
   */
  static void permute(int[] x) {
    int x0 = x[0];
    int x1 = x[1];
    int x2 = x[2];
    int x3 = x[3];
    int x4 = x[4];
    int x5 = x[5];
    int x6 = x[6];
    int x7 = x[7];
    int x8 = x[8];
    int x9 = x[9];
    int x10 = x[10];
    int x11 = x[11];
    int x12 = x[12];
    int x13 = x[13];
    int x14 = x[14];
    int x15 = x[15];
    for (int round = 0; round < ROUNDS; round += 2) {
      // columns
      x12 = rotateLeft(x12 ^ (x0 += x4), 16);
      x4 = rotateLeft(x4 ^ (x8 += x12), 12);
      x12 = rotateLeft(x12 ^ (x0 += x4), 8);
      x4 = rotateLeft(x4 ^ (x8 += x12), 7);
      x13 = rotateLeft(x13 ^ (x1 += x5), 16);
      x5 = rotateLeft(x5 ^ (x9 += x13), 12);
      x13 = rotateLeft(x13 ^ (x1 += x5), 8);
      x5 = rotateLeft(x5 ^ (x9 += x13), 7);
      x14 = rotateLeft(x14 ^ (x2 += x6), 16);
      x6 = rotateLeft(x6 ^ (x10 += x14), 12);
      x14 = rotateLeft(x14 ^ (x2 += x6), 8);
      x6 = rotateLeft(x6 ^ (x10 += x14), 7);
      x15 = rotateLeft(x15 ^ (x3 += x7), 16);
      x7 = rotateLeft(x7 ^ (x11 += x15), 12);
      x15 = rotateLeft(x15 ^ (x3 += x7), 8);
      x7 = rotateLeft(x7 ^ (x11 += x15), 7);
      // diagonals
      x15 = rotateLeft(x15 ^ (x0 += x5), 16);
      x5 = rotateLeft(x5 ^ (x10 += x15), 12);
      x15 = rotateLeft(x15 ^ (x0 += x5), 8);
      x5 = rotateLeft(x5 ^ (x10 += x15), 7);
      x12 = rotateLeft(x12 ^ (x1 += x6), 16);
      x6 = rotateLeft(x6 ^ (x11 += x12), 12);
      x12 = rotateLeft(x12 ^ (x1 += x6), 8);
      x6 = rotateLeft(x6 ^ (x11 += x12), 7);
      x13 = rotateLeft(x13 ^ (x2 += x7), 16);
      x7 = rotateLeft(x7 ^ (x8 += x13), 12);
      x13 = rotateLeft(x13 ^ (x2 += x7), 8);
      x7 = rotateLeft(x7 ^ (x8 += x13), 7);
      x14 = rotateLeft(x14 ^ (x3 += x4), 16);
      x4 = rotateLeft(x4 ^ (x9 += x14), 12);
      x14 = rotateLeft(x14 ^ (x3 += x4), 8);
      x4 = rotateLeft(x4 ^ (x9 += x14), 7);
    }
    x[0] = x0;
    x[1] = x1;
    x[2] = x2;
    x[3] = x3;
    x[4] = x4;
    x[5] = x5;
    x[6] = x6;
    x[7] = x7;
    x[8] = x8;
    x[9] = x9;
    x[10] = x10;
    x[11] = x11;
    x[12] = x12;
    x[13] = x13;
    x[14] = x14;
    x[15] = x15;
  }
}
