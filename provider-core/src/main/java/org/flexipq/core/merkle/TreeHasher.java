package org.flexipq.core.merkle;

import org.flexipq.api.internal.Warnings;

/** Computes the nodes of one tree, as a scheme defines them. Each thread has its own hasher. */
public interface TreeHasher extends AutoCloseable {
  /** Returns {@code count} leaves, from number {@code first} on. */
  byte[] leaves(int first, int count);

  /**
   * Returns the parent of each pair of children. The children are at {@code height}, and the first
   * parent has the number {@code first}.
   */
  byte[] parents(byte[] children, int height, int first);

  /** Tells whether this many leaves take about ten seconds on one core, or longer. */
  default boolean takesLong(long leaves) {
    return leaves >= 1 << 20;
  }

  /**
   * Logs a warning if the leaves that are about to be computed take long. A caller that cannot
   * listen to progress, as through the JCA, would otherwise see a program that hangs.
   */
  default void announce(long leaves) {
    if (takesLong(leaves)) {
      Warnings.log("computing a tree of " + leaves + " one-time keys, which may take a long time");
    }
  }

  /** Wipes the secrets that are left in this hasher's buffers. */
  @Override
  void close();
}
