package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.Progress;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.SharedTrees;

/**
 * Makes a key from what another library has stored, and checks its seeds against its root. That
 * check rebuilds the top tree. For a short tree it happens here. A key with a taller one starts
 * with no tree, and {@code adopt} checks it, with reports of progress.
 */
final class ImportedKeys {
  /** The tallest top tree that is checked on loading. */
  private static final int CHECKED_AT_ONCE = 10;

  private ImportedKeys() {}

  /** Returns the indices from {@code first} to {@code last}. A key that is used up has none. */
  static IndexRange range(XmssParameters set, long first, long last)
      throws InvalidKeySpecException {
    if (first < 0 || last < 0 || last >= set.capacity() || first > last + 1) {
      throw new InvalidKeySpecException(
          "it is damaged: " + set + " has no indices from " + first + " to " + last);
    }
    return new IndexRange(first, last + 1);
  }

  /**
   * Returns the key, which keeps the seeds. If they are found not to lead to the root, this method
   * destroys them and returns nothing.
   */
  static Optional<XmssPrivateKey> key(XmssSeeds seeds, byte[] root, IndexRange range)
      throws InvalidKeySpecException {
    XmssForest forest = new XmssForest(seeds);
    Hypertree hypertree =
        SharedTrees.of(
            forest.digest(KeyDigest.Origin.OTHER_LIBRARY, range).add(root),
            () ->
                seeds.parameters().treeHeight() <= CHECKED_AT_ONCE
                    ? Hypertree.generate(forest, Progress.NONE)
                    : Hypertree.restore(forest, root, new byte[0]));
    if (!Arrays.equals(hypertree.root(), root)) {
      seeds.destroy();
      return Optional.empty();
    }
    return Optional.of(new XmssPrivateKey(seeds, hypertree, range, true));
  }

  /** Refuses a key for which {@link #key} has returned nothing. */
  static InvalidKeySpecException wrongRoot(String likelyCause) {
    return new InvalidKeySpecException("its secrets do not lead to its root: " + likelyCause);
  }
}
