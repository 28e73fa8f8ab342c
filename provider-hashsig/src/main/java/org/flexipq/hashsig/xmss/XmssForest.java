package org.flexipq.hashsig.xmss;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.merkle.HypertreeShape;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.TreeHasher;
import org.flexipq.core.merkle.WipeableForest;

/** Computes the trees of a key from its seeds (RFC 8391, section 4.2). */
record XmssForest(XmssSeeds seeds) implements WipeableForest<XmssForest> {
  @Override
  public HypertreeShape shape() {
    XmssParameters set = seeds.parameters();
    return HypertreeShape.uniform(set.layers(), set.treeHeight(), set.n());
  }

  @Override
  public TreeHasher hasher(int layer, long tree) {
    return XmssTree.hasher(seeds, new Address(layer, tree));
  }

  @Override
  public byte[] certify(int layer, long tree, byte[] root) {
    XmssParameters set = seeds.parameters();
    XmssTree signer = new XmssTree(set, seeds.publicSeed());
    Address above = new Address(layer, tree).above(set.treeHeight());
    try {
      return signer.wots().sign(seeds, above, set.leafOf(tree), root);
    } finally {
      signer.wipe();
    }
  }

  @Override
  public XmssForest copy() {
    return new XmssForest(seeds.copy());
  }

  @Override
  public void wipe() {
    seeds.destroy();
  }

  /** Starts the hash that tells this forest from every other. */
  KeyDigest digest(KeyDigest.Origin origin, IndexRange range) {
    byte[] secretSeed = seeds.secretSeed();
    byte[] secretPrf = seeds.secretPrf();
    KeyDigest digest = new KeyDigest(origin, seeds.parameters(), range);
    digest.add(seeds.derivation().name()).add(secretSeed, secretPrf, seeds.publicSeed());
    Secret.wipe(secretSeed, secretPrf);
    return digest;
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
