package org.flexipq.mceliece;

import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.SecurityScale;

/**
 * What it costs to break a set. There are two attacks: information-set decoding recovers one
 * message, and an attack of 2026 on the structure of Goppa codes recovers the key. Costs are base-2
 * logarithms of bit operations.
 */
final class AttackCost {
  /**
   * Weis (IACR ePrint 2026/1984) estimates key recovery at 2^94 to 2^102 for the five sizes of
   * Classic McEliece. Larger codes barely help, so the lowest figure caps every set. It is a
   * heuristic estimate, and needs only the public key, so it applies under any conversion.
   */
  private static final int KEY_RECOVERY = 94;

  /**
   * Rows of m, t, n, and two costs of May and Ozerov's algorithm, from CryptographicEstimators
   * 2.1.1 with free access to memory. The first cost is for FlexiPQ's dialect. The second is for
   * the old dialects, whose first positions never carry an error (see {@link ErrorCoding}).
   */
  static final int[][] ESTIMATED = {
    {11, 25, 2048, 79, 73},
    {11, 50, 2048, 102, 97},
    {11, 70, 2048, 108, 105},
    {12, 38, 4096, 119, 116},
    {12, 48, 4096, 134, 130},
    {12, 64, 3488, 141, 141},
    {12, 64, 4096, 153, 147},
    {13, 96, 4608, 180, 177},
    {13, 96, 8192, 242, 238},
    {13, 119, 6960, 246, 240},
    {13, 128, 6688, 246, 242},
    {13, 128, 8192, 276, 274}
  };

  /** The bits taken off a rough cost for an old dialect. No set in the table loses more than 6. */
  private static final int OLD_DIALECTS_LOSS = 8;

  private AttackCost() {}

  static SecurityLabel of(McElieceParameters set) {
    if (set.form() == KeyPurpose.ORIGINAL) {
      return new SecurityLabel(
          0, SecurityLabel.Status.LEGACY, "malleable, and shows short messages");
    }
    return new SecurityLabel(
        SecurityScale.ofBitOperations(Math.min(decoding(set), KEY_RECOVERY)),
        SecurityLabel.Status.LEGACY,
        "at most; Goppa codes were weakened in 2026; not for new data");
  }

  /** Returns the cost of information-set decoding: from the table, or else a rough, lower one. */
  static int decoding(McElieceParameters set) {
    boolean own = set.form() == KeyPurpose.FLEXIPQ;
    for (int[] row : ESTIMATED) {
      if (row[0] == set.m() && row[1] == set.t() && row[2] == set.n()) {
        return row[own ? 3 : 4];
      }
    }
    return rough(set) - (own ? 0 : OLD_DIALECTS_LOSS);
  }

  /**
   * Returns log2 of Prange's number of tries, C(n, t) / C(n - k, t), scaled down so that it is
   * below the first cost of every row in the table.
   */
  static int rough(McElieceParameters set) {
    double tries = 0;
    for (int i = 0; i < set.t(); i++) {
      tries += Math.log((double) (set.n() - i) / (set.n() - set.k() - i)) / Math.log(2);
    }
    return (int) Math.min(tries, 0.87 * tries + 10);
  }
}
