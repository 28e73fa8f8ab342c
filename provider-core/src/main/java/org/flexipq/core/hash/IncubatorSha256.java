package org.flexipq.core.hash;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.ROR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * SHA-256's compression function (FIPS 180-4, section 6.2.2) on as many blocks as a vector has
 * elements: eight with AVX2, and sixteen with AVX-512.
 *
 * <p>The working variables stay in registers for all rounds. The schedule is one array, in which
 * W[t] of all those blocks is the vector at {@code t * LANES}. Each round also extends the
 * schedule, which gives the processor work while it waits for the round's own results. As in {@link
 * IncubatorKeccakInRegisters}, no vector may be passed to a method, so the word functions are
 * spelled out.
 */
final class IncubatorSha256 {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

  static final int LANES = INTS.length();

  private IncubatorSha256() {}

  /** Copies W[0] to W[15] of one vector's blocks, from lane {@code first} on, into the schedule. */
  static void load(int[][] block, int first, int[] schedule) {
    for (int t = 0; t < 16; t++) {
      IntVector.fromArray(INTS, block[t], first).intoArray(schedule, t * LANES);
    }
  }

  /** Does what {@link VectorKernels#compress} says, for the blocks that were loaded. */
  static void compress(int[][] working, int firstRound, int[] schedule, int[][] state, int first) {
    IntVector a = IntVector.fromArray(INTS, working[-firstRound & 7], first);
    IntVector b = IntVector.fromArray(INTS, working[(1 - firstRound) & 7], first);
    IntVector c = IntVector.fromArray(INTS, working[(2 - firstRound) & 7], first);
    IntVector d = IntVector.fromArray(INTS, working[(3 - firstRound) & 7], first);
    IntVector e = IntVector.fromArray(INTS, working[(4 - firstRound) & 7], first);
    IntVector f = IntVector.fromArray(INTS, working[(5 - firstRound) & 7], first);
    IntVector g = IntVector.fromArray(INTS, working[(6 - firstRound) & 7], first);
    IntVector h = IntVector.fromArray(INTS, working[(7 - firstRound) & 7], first);
    for (int t = firstRound; t < 64; t++) {
      int at = t * LANES;
      if (t >= 15 && t < 63) {
        extend(schedule, at + LANES);
      }
      IntVector w = IntVector.fromArray(INTS, schedule, at);
      IntVector sum1 =
          e.lanewise(ROR, 6).lanewise(XOR, e.lanewise(ROR, 11)).lanewise(XOR, e.lanewise(ROR, 25));
      IntVector choice = g.lanewise(XOR, e.and(f.lanewise(XOR, g)));
      IntVector sum0 =
          a.lanewise(ROR, 2).lanewise(XOR, a.lanewise(ROR, 13)).lanewise(XOR, a.lanewise(ROR, 22));
      IntVector majority = b.lanewise(XOR, a.lanewise(XOR, b).and(c.lanewise(XOR, b)));
      IntVector t1 = h.add(w.add(Sha256.K[t])).add(choice).add(sum1);
      h = g;
      g = f;
      f = e;
      e = d.add(t1);
      d = c;
      c = b;
      b = a;
      a = t1.add(sum0.add(majority));
    }
    a.add(IntVector.fromArray(INTS, state[0], first)).intoArray(state[0], first);
    b.add(IntVector.fromArray(INTS, state[1], first)).intoArray(state[1], first);
    c.add(IntVector.fromArray(INTS, state[2], first)).intoArray(state[2], first);
    d.add(IntVector.fromArray(INTS, state[3], first)).intoArray(state[3], first);
    e.add(IntVector.fromArray(INTS, state[4], first)).intoArray(state[4], first);
    f.add(IntVector.fromArray(INTS, state[5], first)).intoArray(state[5], first);
    g.add(IntVector.fromArray(INTS, state[6], first)).intoArray(state[6], first);
    h.add(IntVector.fromArray(INTS, state[7], first)).intoArray(state[7], first);
  }

  /** W[t] = sigma1(W[t - 2]) + W[t - 7] + sigma0(W[t - 15]) + W[t - 16], where W[t] is at. */
  private static void extend(int[] schedule, int at) {
    IntVector x = IntVector.fromArray(INTS, schedule, at - 15 * LANES);
    IntVector y = IntVector.fromArray(INTS, schedule, at - 2 * LANES);
    IntVector sigma0 =
        x.lanewise(ROR, 7).lanewise(XOR, x.lanewise(ROR, 18)).lanewise(XOR, x.lanewise(LSHR, 3));
    IntVector sigma1 =
        y.lanewise(ROR, 17).lanewise(XOR, y.lanewise(ROR, 19)).lanewise(XOR, y.lanewise(LSHR, 10));
    sigma0
        .add(IntVector.fromArray(INTS, schedule, at - 16 * LANES))
        .add(IntVector.fromArray(INTS, schedule, at - 7 * LANES))
        .add(sigma1)
        .intoArray(schedule, at);
  }
}
