package org.flexipq.core.hash;

import jdk.incubator.vector.LongVector;

/** Runs the Vector API's kernels over all lanes, one vector after another. */
final class IncubatorKernels implements VectorKernels {
  private static final int BITS = LongVector.SPECIES_PREFERRED.vectorBitSize();

  @Override
  public int vectorBits() {
    return BITS;
  }

  @Override
  public long[][] newSpare() {
    int size = BITS == WIDEST_BITS ? 0 : Keccak.WORDS * BITS / Long.SIZE;
    return new long[][] {new long[size], new long[size]};
  }

  @Override
  public void permute(long[][] state, long[][] spare, int lanes) {
    for (int first = 0; first < lanes; first += BITS / Long.SIZE) {
      if (BITS == WIDEST_BITS) {
        IncubatorKeccakInRegisters.permute(state, first);
      } else {
        IncubatorKeccakInMemory.permute(state, first, spare[0], spare[1]);
      }
    }
  }

  @Override
  public void compress(
      int[][] working, int firstRound, int[][] block, int[][] state, int[] schedule, int lanes) {
    for (int first = 0; first < lanes; first += IncubatorSha256.LANES) {
      IncubatorSha256.load(block, first, schedule);
      IncubatorSha256.compress(working, firstRound, schedule, state, first);
    }
  }
}
