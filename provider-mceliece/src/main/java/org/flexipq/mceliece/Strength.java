package org.flexipq.mceliece;

import org.flexipq.api.SecurityLabel;

/** Security labels: the logarithm of the bit operations of information-set decoding. */
final class Strength {
  /** Guessing r, which gives the mask. The old masks have the state of SHA-1. */
  private static final int OWN_CAP = 256;

  private static final int OLD_CAP = 160;

  /**
   * Rows of m, t, n, and two costs of May and Ozerov's algorithm, from CryptographicEstimators
   * 2.1.1 with free access to memory. The second has the old dialects' error-free positions taken
   * away.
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

  private Strength() {}

  static SecurityLabel of(McElieceParameters set) {
    if (set.form() == Form.ORIGINAL) {
      return new SecurityLabel(
          0, SecurityLabel.Status.LEGACY, "malleable, and shows short messages");
    }
    boolean own = set.form() == Form.FLEXIPQ;
    for (int[] row : ESTIMATED) {
      if (row[0] == set.m() && row[1] == set.t() && row[2] == set.n()) {
        return label(row[own ? 3 : 4], own, "");
      }
    }
    return label(Math.max(0, rough(set) - (own ? 0 : Byte.SIZE)), own, "a rough estimate");
  }

  /** Prange's count of tries, scaled so that it is under every estimate in the table. */
  static int rough(McElieceParameters set) {
    double tries = 0;
    for (int i = 0; i < set.t(); i++) {
      tries += Math.log((double) (set.n() - i) / (set.n() - set.k() - i)) / Math.log(2);
    }
    return (int) Math.min(tries, 0.87 * tries + 10);
  }

  private static SecurityLabel label(int decoding, boolean own, String caveat) {
    int bits = Math.min(decoding, own ? OWN_CAP : OLD_CAP);
    return new SecurityLabel(
        bits, bits < 128 ? SecurityLabel.Status.LEGACY : SecurityLabel.Status.RESEARCH, caveat);
  }
}
