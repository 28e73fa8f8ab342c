package org.flexipq.core.hash;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Keccak-f[1600] (FIPS 202, section 3) on as many states as a vector has elements, for AVX2. Its 16
 * registers cannot hold the 25 words. {@link IncubatorKeccakInRegisters} then spills them to the
 * stack, and takes from a tenth to three quarters longer, depending on where the stack lies.
 *
 * <p>This kernel works as {@link Keccak#permute} does: each round reads one array and writes the
 * other, one plane at a time. Word (x, y) of all the states is the vector at {@code (x + 5y) *
 * LANES}. No vector is passed to a method, so the steps are spelled out.
 */
final class IncubatorKeccakInMemory {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  private static final int LANES = LONGS.length();

  private IncubatorKeccakInMemory() {}

  /** Permutes the states of one vector, from lane {@code first} on, in two spare arrays. */
  static void permute(long[][] state, int first, long[] even, long[] odd) {
    for (int word = 0; word < Keccak.WORDS; word++) {
      fromArray(LONGS, state[word], first).intoArray(even, word * LANES);
    }
    for (int i = 0; i < Keccak.ROUND_CONSTANTS.length; i += 2) {
      round(even, odd, Keccak.ROUND_CONSTANTS[i]);
      round(odd, even, Keccak.ROUND_CONSTANTS[i + 1]);
    }
    for (int word = 0; word < Keccak.WORDS; word++) {
      fromArray(LONGS, even, word * LANES).intoArray(state[word], first);
    }
  }

  /**
   * Runs one round. After D, it computes one plane after another.
   *
   * <pre>
   * theta               C[x] = parity of column x;  D[x] = C[x - 1] ^ rot(C[x + 1], 1)
   * theta, rho and pi   B[y, 2x + 3y] = rot(A[x, y] ^ D[x], r[x, y])
   * chi                 A[x, y] = B[x, y] ^ (B[x + 2, y] &amp; ~B[x + 1, y])
   * iota                A[0, 0] ^= RC
   * </pre>
   */
  private static void round(long[] a, long[] next, long constant) {
    LongVector c0 =
        fromArray(LONGS, a, 0)
            .lanewise(XOR, fromArray(LONGS, a, 5 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 10 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 15 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 20 * LANES));
    LongVector c1 =
        fromArray(LONGS, a, LANES)
            .lanewise(XOR, fromArray(LONGS, a, 6 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 11 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 16 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 21 * LANES));
    LongVector c2 =
        fromArray(LONGS, a, 2 * LANES)
            .lanewise(XOR, fromArray(LONGS, a, 7 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 12 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 17 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 22 * LANES));
    LongVector c3 =
        fromArray(LONGS, a, 3 * LANES)
            .lanewise(XOR, fromArray(LONGS, a, 8 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 13 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 18 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 23 * LANES));
    LongVector c4 =
        fromArray(LONGS, a, 4 * LANES)
            .lanewise(XOR, fromArray(LONGS, a, 9 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 14 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 19 * LANES))
            .lanewise(XOR, fromArray(LONGS, a, 24 * LANES));
    LongVector d0 = c4.lanewise(XOR, c1.lanewise(ROL, 1));
    LongVector d1 = c0.lanewise(XOR, c2.lanewise(ROL, 1));
    LongVector d2 = c1.lanewise(XOR, c3.lanewise(ROL, 1));
    LongVector d3 = c2.lanewise(XOR, c4.lanewise(ROL, 1));
    LongVector d4 = c3.lanewise(XOR, c0.lanewise(ROL, 1));

    LongVector b0 = fromArray(LONGS, a, 0).lanewise(XOR, d0);
    LongVector b1 = fromArray(LONGS, a, 6 * LANES).lanewise(XOR, d1).lanewise(ROL, 44);
    LongVector b2 = fromArray(LONGS, a, 12 * LANES).lanewise(XOR, d2).lanewise(ROL, 43);
    LongVector b3 = fromArray(LONGS, a, 18 * LANES).lanewise(XOR, d3).lanewise(ROL, 21);
    LongVector b4 = fromArray(LONGS, a, 24 * LANES).lanewise(XOR, d4).lanewise(ROL, 14);
    b0.lanewise(XOR, b2.lanewise(AND_NOT, b1)).lanewise(XOR, constant).intoArray(next, 0);
    b1.lanewise(XOR, b3.lanewise(AND_NOT, b2)).intoArray(next, LANES);
    b2.lanewise(XOR, b4.lanewise(AND_NOT, b3)).intoArray(next, 2 * LANES);
    b3.lanewise(XOR, b0.lanewise(AND_NOT, b4)).intoArray(next, 3 * LANES);
    b4.lanewise(XOR, b1.lanewise(AND_NOT, b0)).intoArray(next, 4 * LANES);

    b0 = fromArray(LONGS, a, 3 * LANES).lanewise(XOR, d3).lanewise(ROL, 28);
    b1 = fromArray(LONGS, a, 9 * LANES).lanewise(XOR, d4).lanewise(ROL, 20);
    b2 = fromArray(LONGS, a, 10 * LANES).lanewise(XOR, d0).lanewise(ROL, 3);
    b3 = fromArray(LONGS, a, 16 * LANES).lanewise(XOR, d1).lanewise(ROL, 45);
    b4 = fromArray(LONGS, a, 22 * LANES).lanewise(XOR, d2).lanewise(ROL, 61);
    b0.lanewise(XOR, b2.lanewise(AND_NOT, b1)).intoArray(next, 5 * LANES);
    b1.lanewise(XOR, b3.lanewise(AND_NOT, b2)).intoArray(next, 6 * LANES);
    b2.lanewise(XOR, b4.lanewise(AND_NOT, b3)).intoArray(next, 7 * LANES);
    b3.lanewise(XOR, b0.lanewise(AND_NOT, b4)).intoArray(next, 8 * LANES);
    b4.lanewise(XOR, b1.lanewise(AND_NOT, b0)).intoArray(next, 9 * LANES);

    b0 = fromArray(LONGS, a, LANES).lanewise(XOR, d1).lanewise(ROL, 1);
    b1 = fromArray(LONGS, a, 7 * LANES).lanewise(XOR, d2).lanewise(ROL, 6);
    b2 = fromArray(LONGS, a, 13 * LANES).lanewise(XOR, d3).lanewise(ROL, 25);
    b3 = fromArray(LONGS, a, 19 * LANES).lanewise(XOR, d4).lanewise(ROL, 8);
    b4 = fromArray(LONGS, a, 20 * LANES).lanewise(XOR, d0).lanewise(ROL, 18);
    b0.lanewise(XOR, b2.lanewise(AND_NOT, b1)).intoArray(next, 10 * LANES);
    b1.lanewise(XOR, b3.lanewise(AND_NOT, b2)).intoArray(next, 11 * LANES);
    b2.lanewise(XOR, b4.lanewise(AND_NOT, b3)).intoArray(next, 12 * LANES);
    b3.lanewise(XOR, b0.lanewise(AND_NOT, b4)).intoArray(next, 13 * LANES);
    b4.lanewise(XOR, b1.lanewise(AND_NOT, b0)).intoArray(next, 14 * LANES);

    b0 = fromArray(LONGS, a, 4 * LANES).lanewise(XOR, d4).lanewise(ROL, 27);
    b1 = fromArray(LONGS, a, 5 * LANES).lanewise(XOR, d0).lanewise(ROL, 36);
    b2 = fromArray(LONGS, a, 11 * LANES).lanewise(XOR, d1).lanewise(ROL, 10);
    b3 = fromArray(LONGS, a, 17 * LANES).lanewise(XOR, d2).lanewise(ROL, 15);
    b4 = fromArray(LONGS, a, 23 * LANES).lanewise(XOR, d3).lanewise(ROL, 56);
    b0.lanewise(XOR, b2.lanewise(AND_NOT, b1)).intoArray(next, 15 * LANES);
    b1.lanewise(XOR, b3.lanewise(AND_NOT, b2)).intoArray(next, 16 * LANES);
    b2.lanewise(XOR, b4.lanewise(AND_NOT, b3)).intoArray(next, 17 * LANES);
    b3.lanewise(XOR, b0.lanewise(AND_NOT, b4)).intoArray(next, 18 * LANES);
    b4.lanewise(XOR, b1.lanewise(AND_NOT, b0)).intoArray(next, 19 * LANES);

    b0 = fromArray(LONGS, a, 2 * LANES).lanewise(XOR, d2).lanewise(ROL, 62);
    b1 = fromArray(LONGS, a, 8 * LANES).lanewise(XOR, d3).lanewise(ROL, 55);
    b2 = fromArray(LONGS, a, 14 * LANES).lanewise(XOR, d4).lanewise(ROL, 39);
    b3 = fromArray(LONGS, a, 15 * LANES).lanewise(XOR, d0).lanewise(ROL, 41);
    b4 = fromArray(LONGS, a, 21 * LANES).lanewise(XOR, d1).lanewise(ROL, 2);
    b0.lanewise(XOR, b2.lanewise(AND_NOT, b1)).intoArray(next, 20 * LANES);
    b1.lanewise(XOR, b3.lanewise(AND_NOT, b2)).intoArray(next, 21 * LANES);
    b2.lanewise(XOR, b4.lanewise(AND_NOT, b3)).intoArray(next, 22 * LANES);
    b3.lanewise(XOR, b0.lanewise(AND_NOT, b4)).intoArray(next, 23 * LANES);
    b4.lanewise(XOR, b1.lanewise(AND_NOT, b0)).intoArray(next, 24 * LANES);
  }
}
