package org.flexipq.core.merkle;

import org.flexipq.api.internal.Warnings;

/**
 * Announces long work in the log. A caller that cannot listen to progress, as through the JCA,
 * would otherwise see a program that hangs.
 */
final class TallTrees {
  /** This many leaves take at least ten seconds on one core, in every scheme. */
  private static final long MANY_LEAVES = 1 << 20;

  private TallTrees() {}

  /** Logs a warning if the leaves that are about to be computed are many. */
  static void announce(long leaves) {
    if (leaves >= MANY_LEAVES) {
      Warnings.log(
          "computing a tree of " + leaves + " one-time keys, which can take minutes or hours");
    }
  }
}
