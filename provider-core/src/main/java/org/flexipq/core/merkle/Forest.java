package org.flexipq.core.merkle;

import java.util.function.Supplier;

/** A key's secrets, as the source of all its trees. Layer 0 is the bottom. Thread-safe. */
public interface Forest {
  /** Returns a new hasher for the tree of that number in its layer. */
  TreeHasher hasher(int layer, long tree);

  /** Returns the one-time signature of that tree's root, by its leaf in the layer above. */
  byte[] certify(int layer, long tree, byte[] root);

  default Supplier<TreeHasher> hashers(int layer, long tree) {
    return () -> hasher(layer, tree);
  }
}
