package org.flexipq.core.merkle;

import java.security.SignatureException;
import java.util.function.Supplier;
import org.flexipq.api.Progress;

/** Gives the authentication paths of one tree. Thread-safe. */
interface MerkleTree {
  /** Builds a tree a little with each signature, so that it is ready when it is needed. */
  interface Builder {
    /**
     * Does one signature's share of the work. The signature at {@code index} has just been made,
     * and the tree is needed at the next multiple of 2^{@code periodBits}.
     */
    void keepUp(long index, int periodBits, Supplier<TreeHasher> hashers);

    /** Does the rest of the work. The tree will first be asked for the path of {@code leaf}. */
    MerkleTree finish(int leaf, Supplier<TreeHasher> hashers, Progress progress);
  }

  byte[] root();

  /**
   * Returns the siblings of the nodes from a leaf up to the root, the lowest first.
   *
   * @throws SignatureException if the secrets do not lead to the root
   */
  byte[] path(int leaf, Supplier<TreeHasher> hashers, Progress progress) throws SignatureException;

  /** Does one signature's share of the work on the paths of the leaves after this one. */
  void workAhead(int leaf, Supplier<TreeHasher> hashers);

  /**
   * Returns the level from which {@link CachedTree#restore} makes the tree again. It is empty if
   * this tree does not keep that level.
   */
  byte[] savedLevel();
}
