package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.Progress;
import org.flexipq.core.merkle.Forest;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.Shape;
import org.flexipq.core.merkle.TreeHasher;

/** The trees that a key's seeds give (RFC 8391, section 4.2). */
record XmssForest(XmssSeeds seeds) implements Forest {
  Shape shape() {
    XmssParameters set = seeds.parameters();
    return new Shape(set.layers(), set.treeHeight(), set.n());
  }

  /** Computes the top tree (algorithms 10 and 15). */
  Hypertree generate(Progress progress) {
    return Hypertree.generate(shape(), this, progress);
  }

  Hypertree restore(byte[] root, byte[] savedLevel) throws InvalidKeySpecException {
    return Hypertree.restore(shape(), this, root, savedLevel);
  }

  @Override
  public TreeHasher hasher(int layer, long tree) {
    return XmssTree.hasher(seeds, new Address(layer, tree));
  }

  @Override
  public byte[] certify(int layer, long tree, byte[] root) {
    XmssParameters set = seeds.parameters();
    XmssTree signer = new XmssTree(set, seeds.publicSeed());
    byte[] signature =
        signer
            .wots()
            .sign(seeds, new Address(layer, tree).above(set.treeHeight()), set.leafOf(tree), root);
    signer.wipe();
    return signature;
  }

  /** Tells whether the rest of a signature leads from the leaf at {@code index} to the root. */
  boolean leadsToRoot(long index, byte[] path, byte[] root) {
    XmssParameters set = seeds.parameters();
    if (path.length != set.layers() * set.layerSize() - set.len() * set.n()) {
      return false;
    }
    try (TreeHasher hasher = hasher(0, index >> set.treeHeight())) {
      byte[] leaf = hasher.leaves(set.leafOf(index), 1);
      return Arrays.equals(
          new XmssTree(set, seeds.publicSeed()).topRootFromLeaf(leaf, index, path), root);
    }
  }
}
