package org.flexipq.lattice.ntru;

import org.flexipq.api.internal.Secret;

/**
 * The order in which each sparse method adds rotations, to multiply by a binary polynomial. That
 * polynomial's secret degrees decide branches and addresses here.
 */
final class SparseSchedules {
  private static final int WINDOW = 5;

  private SparseSchedules() {}

  /** Adds the product to {@code rows}. The degrees are those of the ones, in ascending order. */
  static void run(NtruMultiplication method, int[] degrees, RotationSum rows) {
    switch (method) {
      case BAILEY -> bailey(degrees, rows);
      case SLIDING_WINDOW -> paired(degrees, WINDOW, WINDOW, rows);
      case PATTERN -> paired(degrees, Integer.MAX_VALUE, 0, rows);
      case CONSTANT_TIME -> throw new IllegalArgumentException("it is not a sparse method");
    }
  }

  private static void bailey(int[] degrees, RotationSum rows) {
    rows.choose(0);
    for (int degree : degrees) {
      rows.add(degree);
    }
  }

  /**
   * Pairs neighbours from the top, if they are at most {@code widest} apart (algorithm 4.1). Then
   * builds each distance's pattern once, and adds it at each pair's upper degree (algorithm 4.2).
   * Patterns up to {@code precomputed} are built whether they occur or not.
   */
  private static void paired(int[] degrees, int widest, int precomputed, RotationSum rows) {
    // A list for each distance, linked through the positions in degrees, which count from 1.
    int span = degrees.length == 0 ? 0 : degrees[degrees.length - 1];
    int[] first = new int[Math.max(Math.min(span, widest), precomputed) + 1];
    int[] next = new int[degrees.length + 1];
    int longest = precomputed;
    for (int upper = degrees.length; upper > 0; ) {
      int gap = upper > 1 ? degrees[upper - 1] - degrees[upper - 2] : 0;
      int distance = gap <= widest ? gap : 0;
      next[upper] = first[distance];
      first[distance] = upper;
      longest = Math.max(longest, distance);
      upper -= distance == 0 ? 1 : 2;
    }
    for (int distance = 0; distance <= longest; distance++) {
      if (first[distance] != 0 || distance <= precomputed) {
        rows.choose(distance);
      }
      for (int upper = first[distance]; upper != 0; upper = next[upper]) {
        rows.add(degrees[upper - 1]);
      }
    }
    Secret.wipe(first, next);
  }
}
