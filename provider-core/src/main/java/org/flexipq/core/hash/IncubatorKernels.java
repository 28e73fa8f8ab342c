package org.flexipq.core.hash;

/** Runs the Vector API's kernels over all lanes, one vector after another. */
final class IncubatorKernels implements VectorKernels {
  @Override
  public int vectorBits() {
    return IncubatorKeccak.LONGS.vectorBitSize();
  }

  @Override
  public void permute(long[][] state, int lanes) {
    for (int first = 0; first < lanes; first += IncubatorKeccak.LONGS.length()) {
      IncubatorKeccak.permute(state, first);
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
