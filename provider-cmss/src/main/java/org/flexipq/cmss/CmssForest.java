package org.flexipq.cmss;

import org.flexipq.api.internal.Bytes;
import org.flexipq.core.hash.Words;
import org.flexipq.core.merkle.Forest;
import org.flexipq.core.merkle.TreeHasher;

/**
 * A key's trees. Leaves before its {@link StartingPoint} cannot be computed. They are left as
 * zeros, and each node that is still needed above them is put in from the start's paths.
 */
record CmssForest(CmssParameters set, OneTimeSeeds seeds, StartingPoint start) implements Forest {
  @Override
  public TreeHasher hasher(int layer, long tree) {
    if (layer == 1) {
      return new Hasher(-1, set.subtreeOf(start.index()), start.mainPath());
    }
    return new Hasher(
        (int) tree,
        tree == set.subtreeOf(start.index()) ? set.leafOf(start.index()) : 0,
        start.subPath());
  }

  @Override
  public byte[] certify(int layer, long tree, byte[] root) {
    if (tree == set.subtreeOf(start.index())) {
      return numbered((int) tree, start.rootSignature());
    }
    Winternitz ots = new Winternitz(set);
    return numbered(
        (int) tree, ots.sign(seeds.ofMainLeaves((int) tree, 1, ots)[0], ots.hash(root)));
  }

  /** Puts a leaf's number before its one-time signature. */
  static byte[] numbered(int leaf, byte[] signature) {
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

    /** The main tree is subtree -1. */
    Hasher(int subtree, int startLeaf, byte[] startPath) {
      this.subtree = subtree;
      this.startLeaf = startLeaf;
      this.startPath = startPath;
    }

    @Override
    public byte[] leaves(int first, int count) {
      byte[] leaves = new byte[count * n];
      int from = Math.max(first, subtree < 0 ? startLeaf + 1 : startLeaf);
      int known = first + count - from;
      if (known > 0) {
        byte[][] oneTimeSeeds =
            subtree < 0
                ? seeds.ofMainLeaves(from, known, ots)
                : seeds.ofLeaves(subtree, from, known, ots);
        ots.leaves(oneTimeSeeds, leaves, (from - first) * n);
      }
      if (subtree < 0) {
        put(start.mainLeaf(), 0, leaves, startLeaf - first);
      }
      return mended(leaves, 0, first);
    }

    @Override
    public byte[] parents(byte[] children, int height, int first) {
      return mended(ots.parents(children), height + 1, first);
    }

    /** Nothing secret outlasts a call. */
    @Override
    public void close() {}

    private byte[] mended(byte[] nodes, int height, int first) {
      if ((startLeaf >> height & 1) == 1) {
        put(startPath, height, nodes, (startLeaf >> height) - 1 - first);
      }
      return nodes;
    }

    private void put(byte[] source, int from, byte[] nodes, int to) {
      if (0 <= to && to < nodes.length / n) {
        System.arraycopy(source, from * n, nodes, to * n, n);
      }
    }
  }
}
