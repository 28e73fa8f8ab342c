package org.flexipq.crystals.ring;

import static org.flexipq.crystals.ring.NttSchedule.N;

/** The polynomials of a matrix, which are produced one at a time. */
public interface Entries {
  /**
   * The length of the array that takes an entry. A sampler stores a whole block of candidates
   * before it counts them, and a block of SHAKE128 gives at most 112.
   */
  int ROOM = N + 112;

  /** Writes the entry in row i and column j to the start of an array of {@link #ROOM} values. */
  void get(int i, int j, int[] entry);

  /** Returns the same matrix, with each entry produced now, and only once. */
  default Entries kept(int rows, int columns) {
    int[] all = new int[rows * columns * N];
    int[] one = new int[ROOM];
    for (int index = 0; index < rows * columns; index++) {
      get(index / columns, index % columns, one);
      System.arraycopy(one, 0, all, index * N, N);
    }
    return (i, j, entry) -> System.arraycopy(all, (i * columns + j) * N, entry, 0, N);
  }
}
