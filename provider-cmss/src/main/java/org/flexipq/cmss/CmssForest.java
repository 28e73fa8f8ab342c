package org.flexipq.cmss;

import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.hash.Words;
import org.flexipq.core.merkle.CachedTree;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.HypertreeShape;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.TreeHasher;
import org.flexipq.core.merkle.WipeableForest;

/**
 * Computes the trees of a key: the subtrees in layer 0, and the main tree in layer 1.
 *
 * <p>The key has no seeds for the leaves before its {@link StartingPoint}, so those leaves are left
 * as zeros, and the nodes above them come out wrong. Later paths need only those of these nodes
 * that are on the starting point's own paths, and the hasher copies them from there.
 */
record CmssForest(CmssParameters set, OneTimeSeeds seeds, StartingPoint start)
    implements WipeableForest<CmssForest> {
  /** Stands for the main tree where the number of a subtree is expected. */
  private static final int MAIN_TREE = -1;

  @Override
  public HypertreeShape shape() {
    return HypertreeShape.uniform(2, set.height(), set.n());
  }

  @Override
  public TreeHasher hasher(int layer, long tree) {
    if (layer == 1) {
      return new Hasher(MAIN_TREE, startSubtree(), start.mainPath());
    }
    int startLeaf = tree == startSubtree() ? set.leafOf(start.index()) : 0;
    return new Hasher((int) tree, startLeaf, start.subPath());
  }

  @Override
  public byte[] certify(int layer, long tree, byte[] root) {
    if (tree == startSubtree()) {
      return startCertificate();
    }
    Winternitz ots = new Winternitz(set);
    return numbered(
        (int) tree, ots.sign(seeds.ofMainLeaves((int) tree, 1, ots)[0], ots.hash(root)));
  }

  @Override
  public CmssForest copy() {
    return new CmssForest(set, seeds.copy(), start);
  }

  @Override
  public void wipe() {
    seeds.wipe();
  }

  /** Starts the hash that tells this forest from every other. */
  KeyDigest digest(KeyDigest.Origin origin, IndexRange range) {
    byte[][] states = seeds.statesAt(start.index());
    KeyDigest digest = new KeyDigest(origin, set, range);
    digest.add(seeds.chaining().name()).add(start.index()).add(states);
    Secret.wipe(states);
    return digest.add(start.subPath(), start.rootSignature(), start.mainLeaf(), start.mainPath());
  }

  /** Returns the number of the subtree in which the key starts. */
  int startSubtree() {
    return set.subtreeOf(start.index());
  }

  /**
   * Returns the certificate of that subtree. It is stored, as the key lacks the seed to make it.
   */
  byte[] startCertificate() {
    return numbered(startSubtree(), start.rootSignature());
  }

  /**
   * Restores the main tree and the starting subtree from their saved levels. A tree whose level is
   * empty is built when it is first needed.
   */
  Hypertree restore(byte[] root, byte[] mainLevel, byte[] subLevel) throws InvalidKeySpecException {
    Hypertree hypertree = Hypertree.restore(this, root, mainLevel);
    if (subLevel.length > 0) {
      CachedTree subtree =
          CachedTree.restore(shape().layer(0), subLevel, hashers(0, startSubtree()));
      hypertree.addBottomTree(startSubtree(), subtree, startCertificate());
    }
    return hypertree;
  }

  /** Puts a leaf's number before its one-time signature. */
  private static byte[] numbered(int leaf, byte[] signature) {
    byte[] number = new byte[Integer.BYTES];
    Words.putIntLe(number, 0, leaf);
    return Bytes.concat(number, signature);
  }

  private final class Hasher implements TreeHasher {
    private final Winternitz ots = new Winternitz(set);
    private final int n = set.n();
    private final int subtree;
    private final int startLeaf;
    private final byte[] startPath;

    Hasher(int subtree, int startLeaf, byte[] startPath) {
      this.subtree = subtree;
      this.startLeaf = startLeaf;
      this.startPath = startPath;
    }

    @Override
    public byte[] leaves(int first, int count) {
      byte[] leaves = new byte[count * n];
      int from = Math.max(first, subtree == MAIN_TREE ? startLeaf + 1 : startLeaf);
      int known = first + count - from;
      if (known > 0) {
        byte[][] oneTimeSeeds =
            subtree == MAIN_TREE
                ? seeds.ofMainLeaves(from, known, ots)
                : seeds.ofLeaves(subtree, from, known, ots);
        ots.leaves(oneTimeSeeds, leaves, (from - first) * n);
      }
      if (subtree == MAIN_TREE) {
        put(start.mainLeaf(), 0, leaves, startLeaf - first);
      }
      return withStartPath(leaves, 0, first);
    }

    @Override
    public byte[] parents(byte[] children, int height, int first) {
      return withStartPath(ots.parents(children), height + 1, first);
    }

    /** Does nothing, because each call wipes the secrets that it used. */
    @Override
    public void close() {}

    /** Copies in the starting path's node at this height, if it is a left-hand one among these. */
    private byte[] withStartPath(byte[] nodes, int height, int first) {
      if ((startLeaf >> height & 1) == 1) {
        put(startPath, height, nodes, (startLeaf >> height) - 1 - first);
      }
      return nodes;
    }

    /** Copies node {@code from} of the source to place {@code to}, unless that is out of range. */
    private void put(byte[] source, int from, byte[] nodes, int to) {
      if (0 <= to && to < nodes.length / n) {
        System.arraycopy(source, from * n, nodes, to * n, n);
      }
    }
  }
}
