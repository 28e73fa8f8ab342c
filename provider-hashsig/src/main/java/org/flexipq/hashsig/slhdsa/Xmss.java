package org.flexipq.hashsig.slhdsa;

import static org.flexipq.hashsig.slhdsa.Address.TREE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.hash.Passes;

/**
 * XMSS trees (section 6), and the hypertree of d layers of them (section 7). A <em>path</em> lists
 * the WOTS+ key that signs in each layer, from the bottom up.
 */
final class Xmss {
  /** So many leaves fill the lanes with their chains, and leave enough tasks for several cores. */
  private static final int LEAVES_IN_A_TASK = 128;

  private Xmss() {}

  /** Derives the path, as algorithms 12 and 13 do layer by layer. */
  static List<Address> path(SlhDsaSet set, long idxTree, int idxLeaf) {
    List<Address> path = new ArrayList<>(List.of(Address.ofKeyPair(0, idxTree, idxLeaf)));
    for (int j = 1; j < set.d; j++) {
      long below = path.get(j - 1).tree();
      path.add(Address.ofKeyPair(j, below >>> set.hPrime, (int) below & (set.leaves - 1)));
    }
    return path;
  }

  /**
   * Returns tasks that together compute all leaves of some trees (algorithm 9 for z = 0). A task
   * may span several trees, since one tree of an "f" set cannot fill the lanes.
   */
  static List<Consumer<BatchHashes>> leafTasks(SlhDsaSet set, List<Address> trees, byte[] leaves) {
    List<Consumer<BatchHashes>> tasks = new ArrayList<>();
    for (int done = 0, total = trees.size() * set.leaves; done < total; ) {
      int first = done;
      int count = Passes.nextSize(total - first, LEAVES_IN_A_TASK);
      IntFunction<Address> keys =
          i -> {
            Address tree = trees.get((first + i) >> set.hPrime);
            return Address.ofKeyPair(tree.layer(), tree.tree(), (first + i) & (set.leaves - 1));
          };
      tasks.add(
          hashes -> ByteBuffer.wrap(leaves).put(first * set.n, Wots.pkGen(hashes, count, keys)));
      done += count;
    }
    return tasks;
  }

  /** Builds the tree of a WOTS+ key on its leaves. */
  static MerkleTrees tree(BatchHashes hashes, byte[] leaves, Address key) {
    return new MerkleTrees(hashes, leaves, 0, hashes.set.hPrime, key.withType(TREE));
  }

  /**
   * Algorithm 12, ht_sign, with algorithm 10, xmss_sign, as the end of its loop.
   *
   * @param leaves those of the path's trees, except the top one
   */
  static void htSign(
      BatchHashes hashes,
      byte[] m,
      List<Address> path,
      byte[] leaves,
      MerkleTrees top,
      ByteBuffer sig) {
    int size = hashes.set.leaves * hashes.set.n;
    byte[] root = m;
    for (Address key : path) {
      boolean isTop = key.layer() == hashes.set.d - 1;
      MerkleTrees tree =
          isTop ? top : tree(hashes, Bytes.slice(leaves, key.layer() * size, size), key);
      Wots.sign(hashes, root, key, sig);
      tree.putAuth(key.keyPair(), sig);
      root = tree.roots();
    }
  }

  /** Returns the root that algorithm 13, ht_verify, finds with algorithm 11, xmss_pkFromSig. */
  static byte[] htRootFromSig(Hashes hashes, byte[] m, List<Address> path, ByteBuffer sig) {
    byte[] node = m;
    for (Address key : path) {
      byte[] leaf = Wots.pkFromSig(hashes, sig, node, key);
      Address adrs = key.withType(TREE);
      node = MerkleTrees.climb(hashes, leaf, key.keyPair(), hashes.set.hPrime, adrs, sig);
    }
    return node;
  }
}
