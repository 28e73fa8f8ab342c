package org.flexipq.hashsig.slhdsa;

import static org.flexipq.hashsig.slhdsa.Address.FORS_PRF;
import static org.flexipq.hashsig.slhdsa.Address.FORS_ROOTS;
import static org.flexipq.hashsig.slhdsa.Address.FORS_TREE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.hash.Passes;

/** FORS, the few-time signature of the digest md: k trees of height a (section 8). */
final class Fors {
  /** The leaves of the tallest tree. Smaller trees are built together, to fill the lanes. */
  private static final int LEAVES_IN_A_TASK = 1 << 14;

  private Fors() {}

  /** Returns tasks that together run algorithm 16, fors_sign. Each writes its own trees' part. */
  static List<Consumer<BatchHashes>> signTasks(SlhDsaSet set, byte[] md, Address key, byte[] sig) {
    List<Consumer<BatchHashes>> tasks = new ArrayList<>();
    for (int done = 0; done < set.k; ) {
      int first = done;
      int count = Passes.nextSize(set.k - first, LEAVES_IN_A_TASK >> set.a);
      ByteBuffer part = ByteBuffer.wrap(sig).position(first * (1 + set.a) * set.n);
      tasks.add(hashes -> sign(hashes, md, key.withType(FORS_TREE), first, count, part));
      done += count;
    }
    return tasks;
  }

  private static void sign(
      BatchHashes hashes, byte[] md, Address adrs, int firstTree, int count, ByteBuffer sig) {
    int a = hashes.set.a;
    int first = firstTree << a;
    // A leaf is F(secret), which makes it a chain of one step (algorithms 14 and 15).
    byte[] leaves = hashes.chainsFromSeed(count << a, adrs.at(0, first)::after, FORS_PRF, 1);
    MerkleTrees trees = new MerkleTrees(hashes, leaves, first, a, adrs);
    for (int i = firstTree; i < firstTree + count; i++) {
      int leaf = chosenLeaf(md, i, a);
      sig.put(hashes.prf(adrs.withType(FORS_PRF).at(0, leaf)));
      trees.putAuth(leaf, sig);
    }
  }

  /** Algorithm 17, fors_pkFromSig. */
  static byte[] pkFromSig(Hashes hashes, ByteBuffer sig, byte[] md, Address key) {
    Address adrs = key.withType(FORS_TREE);
    byte[][] roots = new byte[hashes.set.k][];
    for (int i = 0; i < roots.length; i++) {
      int leaf = chosenLeaf(md, i, hashes.set.a);
      byte[] node = Bytes.take(sig, hashes.set.n);
      hashes.f(adrs.at(0, leaf), node, 1);
      roots[i] = MerkleTrees.climb(hashes, node, leaf, hashes.set.a, adrs, sig);
    }
    return hashes.t(key.withType(FORS_ROOTS), Bytes.concat(roots));
  }

  /** Returns i 2^a + indices[i], where indices[i] is md's i-th a bits (algorithm 4, base_2b). */
  private static int chosenLeaf(byte[] md, int i, int a) {
    int leaf = i;
    for (int bit = i * a; bit < (i + 1) * a; bit++) {
      leaf = (leaf << 1) | ((md[bit / 8] >> (7 - bit % 8)) & 1);
    }
    return leaf;
  }
}
