package org.flexipq.core.merkle;

import java.util.function.Supplier;

/**
 * The mathematics of a scheme, applied to one key's secrets: it computes the nodes of every tree of
 * the key. Layer 0 is the bottom, and the trees of each layer are numbered from 0. Thread-safe.
 */
public interface Forest {
  /** Returns the size of the trees. */
  HypertreeShape shape();

  /** Returns a new hasher for one tree. */
  TreeHasher hasher(int layer, long tree);

  /**
   * Returns the certificate of a tree below the top: the bytes that a signature holds between that
   * tree's authentication path and the path in the layer above. They include the one-time signature
   * of {@code root} by the leaf at position {@code tree} in the layer above. Their length may
   * differ from layer to layer.
   *
   * <p>A tree is certified again in each process, so the result must depend on nothing but the key
   * and the arguments. {@link Hypertree} passes only a root that it has computed with {@link
   * #hasher}, never a stored one: signing a wrong root would use a one-time key twice.
   */
  byte[] certify(int layer, long tree, byte[] root);

  /** Returns a source of hashers for one tree, so that each thread can have its own. */
  default Supplier<TreeHasher> hashers(int layer, long tree) {
    return () -> hasher(layer, tree);
  }
}
