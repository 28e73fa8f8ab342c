package org.flexipq.core.merkle;

import java.security.SignatureException;
import java.util.function.Supplier;
import org.flexipq.api.Progress;

/** Gives one tree's authentication paths. Thread-safe. */
interface MerkleTree {
  /** A tree on its way. */
  interface Growing {
    /**
     * Does one signature's share of the work. It is due in 2^{@code periodBits} signatures from the
     * last multiple of that, and the one at {@code index} has just been made.
     */
    void keepUp(long index, int periodBits, Supplier<TreeHasher> hashers);

    /** Does the rest. The first path that is asked for will be that of {@code leaf}. */
    MerkleTree finish(int leaf, Supplier<TreeHasher> hashers, Progress progress);
  }

  byte[] root();

  /**
   * Returns the siblings from a leaf up to the root.
   *
   * @throws SignatureException if the secrets do not lead to the root
   */
  byte[] path(int leaf, Supplier<TreeHasher> hashers, Progress progress) throws SignatureException;

  /** Does one signature's share of the work on the paths after this leaf's. */
  void workAhead(int leaf, Supplier<TreeHasher> hashers);

  /** Returns the level that {@link CachedTree#restore} takes; empty if it is not kept. */
  byte[] base();
}
