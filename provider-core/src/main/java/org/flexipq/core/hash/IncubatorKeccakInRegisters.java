package org.flexipq.core.hash;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Keccak-f[1600] (FIPS 202, section 3) on as many states as a vector has elements, which is eight
 * with AVX-512. The variable {@code axy} holds word (x, y) of all those states.
 *
 * <p>{@link KeccakLanes} loads and stores every word several times in each round. Here the states
 * are loaded once, and stay in local variables for all 24 rounds. The 32 registers of AVX-512 can
 * hold nearly all of them.
 *
 * <p>The steps are spelled out in one method on purpose. A vector stays in a register only within
 * the code that C2 compiles as a unit. If one were passed to a method that C2 does not inline, it
 * would become an object on the heap, and the kernel would be a hundred times slower.
 */
final class IncubatorKeccakInRegisters {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

  private IncubatorKeccakInRegisters() {}

  /** Permutes the states of one vector, from lane {@code first} on. */
  static void permute(long[][] state, int first) {
    LongVector a00 = LongVector.fromArray(LONGS, state[0], first);
    LongVector a10 = LongVector.fromArray(LONGS, state[1], first);
    LongVector a20 = LongVector.fromArray(LONGS, state[2], first);
    LongVector a30 = LongVector.fromArray(LONGS, state[3], first);
    LongVector a40 = LongVector.fromArray(LONGS, state[4], first);
    LongVector a01 = LongVector.fromArray(LONGS, state[5], first);
    LongVector a11 = LongVector.fromArray(LONGS, state[6], first);
    LongVector a21 = LongVector.fromArray(LONGS, state[7], first);
    LongVector a31 = LongVector.fromArray(LONGS, state[8], first);
    LongVector a41 = LongVector.fromArray(LONGS, state[9], first);
    LongVector a02 = LongVector.fromArray(LONGS, state[10], first);
    LongVector a12 = LongVector.fromArray(LONGS, state[11], first);
    LongVector a22 = LongVector.fromArray(LONGS, state[12], first);
    LongVector a32 = LongVector.fromArray(LONGS, state[13], first);
    LongVector a42 = LongVector.fromArray(LONGS, state[14], first);
    LongVector a03 = LongVector.fromArray(LONGS, state[15], first);
    LongVector a13 = LongVector.fromArray(LONGS, state[16], first);
    LongVector a23 = LongVector.fromArray(LONGS, state[17], first);
    LongVector a33 = LongVector.fromArray(LONGS, state[18], first);
    LongVector a43 = LongVector.fromArray(LONGS, state[19], first);
    LongVector a04 = LongVector.fromArray(LONGS, state[20], first);
    LongVector a14 = LongVector.fromArray(LONGS, state[21], first);
    LongVector a24 = LongVector.fromArray(LONGS, state[22], first);
    LongVector a34 = LongVector.fromArray(LONGS, state[23], first);
    LongVector a44 = LongVector.fromArray(LONGS, state[24], first);
    for (long constant : Keccak.ROUND_CONSTANTS) {
      // theta: C[x] is the parity of column x, and D[x] = C[x - 1] ^ rot(C[x + 1], 1).
      LongVector c0 =
          a00.lanewise(XOR, a01).lanewise(XOR, a02).lanewise(XOR, a03).lanewise(XOR, a04);
      LongVector c1 =
          a10.lanewise(XOR, a11).lanewise(XOR, a12).lanewise(XOR, a13).lanewise(XOR, a14);
      LongVector c2 =
          a20.lanewise(XOR, a21).lanewise(XOR, a22).lanewise(XOR, a23).lanewise(XOR, a24);
      LongVector c3 =
          a30.lanewise(XOR, a31).lanewise(XOR, a32).lanewise(XOR, a33).lanewise(XOR, a34);
      LongVector c4 =
          a40.lanewise(XOR, a41).lanewise(XOR, a42).lanewise(XOR, a43).lanewise(XOR, a44);
      LongVector d0 = c4.lanewise(XOR, c1.lanewise(ROL, 1));
      LongVector d1 = c0.lanewise(XOR, c2.lanewise(ROL, 1));
      LongVector d2 = c1.lanewise(XOR, c3.lanewise(ROL, 1));
      LongVector d3 = c2.lanewise(XOR, c4.lanewise(ROL, 1));
      LongVector d4 = c3.lanewise(XOR, c0.lanewise(ROL, 1));

      // The rest of theta, then rho and pi: B[y, 2x + 3y] = rot(A[x, y] ^ D[x], r[x, y]).
      LongVector b00 = a00.lanewise(XOR, d0);
      LongVector b10 = a11.lanewise(XOR, d1).lanewise(ROL, 44);
      LongVector b20 = a22.lanewise(XOR, d2).lanewise(ROL, 43);
      LongVector b30 = a33.lanewise(XOR, d3).lanewise(ROL, 21);
      LongVector b40 = a44.lanewise(XOR, d4).lanewise(ROL, 14);
      LongVector b01 = a30.lanewise(XOR, d3).lanewise(ROL, 28);
      LongVector b11 = a41.lanewise(XOR, d4).lanewise(ROL, 20);
      LongVector b21 = a02.lanewise(XOR, d0).lanewise(ROL, 3);
      LongVector b31 = a13.lanewise(XOR, d1).lanewise(ROL, 45);
      LongVector b41 = a24.lanewise(XOR, d2).lanewise(ROL, 61);
      LongVector b02 = a10.lanewise(XOR, d1).lanewise(ROL, 1);
      LongVector b12 = a21.lanewise(XOR, d2).lanewise(ROL, 6);
      LongVector b22 = a32.lanewise(XOR, d3).lanewise(ROL, 25);
      LongVector b32 = a43.lanewise(XOR, d4).lanewise(ROL, 8);
      LongVector b42 = a04.lanewise(XOR, d0).lanewise(ROL, 18);
      LongVector b03 = a40.lanewise(XOR, d4).lanewise(ROL, 27);
      LongVector b13 = a01.lanewise(XOR, d0).lanewise(ROL, 36);
      LongVector b23 = a12.lanewise(XOR, d1).lanewise(ROL, 10);
      LongVector b33 = a23.lanewise(XOR, d2).lanewise(ROL, 15);
      LongVector b43 = a34.lanewise(XOR, d3).lanewise(ROL, 56);
      LongVector b04 = a20.lanewise(XOR, d2).lanewise(ROL, 62);
      LongVector b14 = a31.lanewise(XOR, d3).lanewise(ROL, 55);
      LongVector b24 = a42.lanewise(XOR, d4).lanewise(ROL, 39);
      LongVector b34 = a03.lanewise(XOR, d0).lanewise(ROL, 41);
      LongVector b44 = a14.lanewise(XOR, d1).lanewise(ROL, 2);

      // chi: A[x, y] = B[x, y] ^ (B[x + 2, y] & ~B[x + 1, y]). Step iota adds RC to A[0, 0].
      a00 = b00.lanewise(XOR, b20.lanewise(AND_NOT, b10)).lanewise(XOR, constant);
      a10 = b10.lanewise(XOR, b30.lanewise(AND_NOT, b20));
      a20 = b20.lanewise(XOR, b40.lanewise(AND_NOT, b30));
      a30 = b30.lanewise(XOR, b00.lanewise(AND_NOT, b40));
      a40 = b40.lanewise(XOR, b10.lanewise(AND_NOT, b00));
      a01 = b01.lanewise(XOR, b21.lanewise(AND_NOT, b11));
      a11 = b11.lanewise(XOR, b31.lanewise(AND_NOT, b21));
      a21 = b21.lanewise(XOR, b41.lanewise(AND_NOT, b31));
      a31 = b31.lanewise(XOR, b01.lanewise(AND_NOT, b41));
      a41 = b41.lanewise(XOR, b11.lanewise(AND_NOT, b01));
      a02 = b02.lanewise(XOR, b22.lanewise(AND_NOT, b12));
      a12 = b12.lanewise(XOR, b32.lanewise(AND_NOT, b22));
      a22 = b22.lanewise(XOR, b42.lanewise(AND_NOT, b32));
      a32 = b32.lanewise(XOR, b02.lanewise(AND_NOT, b42));
      a42 = b42.lanewise(XOR, b12.lanewise(AND_NOT, b02));
      a03 = b03.lanewise(XOR, b23.lanewise(AND_NOT, b13));
      a13 = b13.lanewise(XOR, b33.lanewise(AND_NOT, b23));
      a23 = b23.lanewise(XOR, b43.lanewise(AND_NOT, b33));
      a33 = b33.lanewise(XOR, b03.lanewise(AND_NOT, b43));
      a43 = b43.lanewise(XOR, b13.lanewise(AND_NOT, b03));
      a04 = b04.lanewise(XOR, b24.lanewise(AND_NOT, b14));
      a14 = b14.lanewise(XOR, b34.lanewise(AND_NOT, b24));
      a24 = b24.lanewise(XOR, b44.lanewise(AND_NOT, b34));
      a34 = b34.lanewise(XOR, b04.lanewise(AND_NOT, b44));
      a44 = b44.lanewise(XOR, b14.lanewise(AND_NOT, b04));
    }
    a00.intoArray(state[0], first);
    a10.intoArray(state[1], first);
    a20.intoArray(state[2], first);
    a30.intoArray(state[3], first);
    a40.intoArray(state[4], first);
    a01.intoArray(state[5], first);
    a11.intoArray(state[6], first);
    a21.intoArray(state[7], first);
    a31.intoArray(state[8], first);
    a41.intoArray(state[9], first);
    a02.intoArray(state[10], first);
    a12.intoArray(state[11], first);
    a22.intoArray(state[12], first);
    a32.intoArray(state[13], first);
    a42.intoArray(state[14], first);
    a03.intoArray(state[15], first);
    a13.intoArray(state[16], first);
    a23.intoArray(state[17], first);
    a33.intoArray(state[18], first);
    a43.intoArray(state[19], first);
    a04.intoArray(state[20], first);
    a14.intoArray(state[21], first);
    a24.intoArray(state[22], first);
    a34.intoArray(state[23], first);
    a44.intoArray(state[24], first);
  }
}
