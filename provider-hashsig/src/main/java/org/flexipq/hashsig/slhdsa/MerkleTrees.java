package org.flexipq.hashsig.slhdsa;

import java.nio.ByteBuffer;
import org.flexipq.api.internal.Bytes;

/**
 * All nodes of one XMSS tree, or of several FORS trees side by side. The nodes of each height are
 * numbered on from one tree to the next. They are public. Immutable.
 */
final class MerkleTrees {
  private final int n;
  private final int firstLeaf;
  private final byte[][] levels;

  /** The recursive steps of algorithms 9 and 15, xmss_node and fors_node, for every node. */
  MerkleTrees(BatchHashes hashes, byte[] leaves, int firstLeaf, int height, Address adrs) {
    n = hashes.set.n;
    this.firstLeaf = firstLeaf;
    levels = new byte[height + 1][];
    levels[0] = leaves;
    for (int z = 1; z <= height; z++) {
      int count = (leaves.length / n) >> z;
      levels[z] = hashes.t(count, adrs.at(z, firstLeaf >> z)::after, levels[z - 1]);
    }
  }

  byte[] roots() {
    return levels[levels.length - 1].clone();
  }

  /** Writes AUTH: the sibling of the leaf, and of each of its ancestors below the root. */
  void putAuth(int leaf, ByteBuffer sig) {
    for (int z = 0; z < levels.length - 1; z++) {
      sig.put(levels[z], (((leaf >> z) ^ 1) - (firstLeaf >> z)) * n, n);
    }
  }

  /** The loop of algorithms 11 and 17: reads AUTH, and returns the root that it gives a leaf. */
  static byte[] climb(Hashes hashes, byte[] leaf, int i, int height, Address adrs, ByteBuffer sig) {
    byte[] node = leaf;
    for (int z = 0; z < height; z++) {
      byte[] auth = Bytes.take(sig, leaf.length);
      byte[] children = (i >> z) % 2 == 0 ? Bytes.concat(node, auth) : Bytes.concat(auth, node);
      node = hashes.t(adrs.at(z + 1, i >> (z + 1)), children);
    }
    return node;
  }
}
