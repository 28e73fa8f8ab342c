package org.flexipq.hashsig.xmss;

import java.util.Arrays;
import org.flexipq.core.merkle.TreeHasher;

/**
 * Computes the nodes of XMSS trees under one public seed (RFC 8391, section 4.1). Not thread-safe.
 */
final class XmssTree {
  private final XmssParameters parameters;
  private final byte[] publicSeed;
  private final KeyedHashes hashes;
  private final Wots wots;
  private final int n;
  private final int len;

  XmssTree(XmssParameters parameters, byte[] publicSeed) {
    this.parameters = parameters;
    this.publicSeed = publicSeed;
    hashes = new KeyedHashes(parameters.hash(), publicSeed);
    wots = new Wots(parameters, hashes);
    n = parameters.n();
    len = parameters.len();
  }

  /** Returns a hasher that computes the tree at an address from the seeds. */
  static TreeHasher hasher(XmssSeeds seeds, Address address) {
    XmssTree tree = new XmssTree(seeds.parameters(), seeds.publicSeed());
    return new TreeHasher() {
      @Override
      public byte[] leaves(int first, int count) {
        byte[] publicKeys = tree.wots.publicKeys(seeds, address, first, count);
        tree.planLTrees(address, first, count);
        return tree.runLTrees(publicKeys, count);
      }

      @Override
      public byte[] parents(byte[] children, int height, int first) {
        return tree.parents(children, address, height, first);
      }

      @Override
      public void close() {
        tree.wipe();
      }
    };
  }

  /** Tells whether this object computes the trees of that key. */
  boolean serves(XmssPublicKey key) {
    return parameters.equals(key.parameterSet()) && Arrays.equals(publicSeed, key.seed());
  }

  KeyedHashes hashes() {
    return hashes;
  }

  Wots wots() {
    return wots;
  }

  void wipe() {
    hashes.wipe();
    wots.wipe();
  }

  /**
   * Returns the top root that a signature implies, from {@code layer} and {@code offset} on
   * (algorithm 17).
   */
  byte[] topRoot(byte[] signature, int offset, int layer, long index, byte[] digest) {
    byte[] node = digest;
    for (int at = offset, next = layer;
        next < parameters.layers();
        next++, at += parameters.layerSize()) {
      long number = index >> (next * parameters.treeHeight());
      Address address = new Address(next, number >> parameters.treeHeight());
      node = rootFromSignature(signature, at, address, parameters.leafOf(number), node);
    }
    return node;
  }

  /** Returns the top root that a bottom leaf implies, with the rest of its signature. */
  byte[] topRootFromLeaf(byte[] node, long index, byte[] path) {
    int leaf = parameters.leafOf(index);
    planPath(new Address(0, index >> parameters.treeHeight()), leaf);
    return topRoot(path, parameters.treeHeight() * n, 1, index, climb(node, leaf, path, 0));
  }

  /** Returns the root that one layer of a signature, at {@code offset}, implies (algorithm 13). */
  private byte[] rootFromSignature(
      byte[] signature, int offset, Address address, int leaf, byte[] digest) {
    byte[] publicKey = Arrays.copyOfRange(signature, offset, offset + len * n);
    wots.recoverPublicKey(publicKey, address, leaf, digest);
    planLTrees(address, leaf, 1);
    planPath(address, leaf);
    return climb(runLTrees(publicKey, 1), leaf, signature, offset + len * n);
  }

  private void planPath(Address address, int leaf) {
    for (int height = 0; height < parameters.treeHeight(); height++) {
      hashes.plan(KeyedHashes.H, address, Address.HASH_TREE, 0, height, leaf >> (height + 1));
    }
  }

  /** Hashes a leaf up to the root, in place. {@link #planPath} must have been called. */
  private byte[] climb(byte[] node, int leaf, byte[] path, int offset) {
    byte[] pair = new byte[2 * n];
    for (int height = 0; height < parameters.treeHeight(); height++) {
      int side = (leaf >> height) & 1;
      System.arraycopy(node, 0, pair, side * n, n);
      System.arraycopy(path, offset + height * n, pair, (1 - side) * n, n);
      hashes.feed(KeyedHashes.H, pair, 0);
      hashes.finish(KeyedHashes.H, node);
    }
    return node;
  }

  /** Hashes each pair of a level (algorithm 7). */
  private byte[] parents(byte[] children, Address address, int height, int first) {
    int count = children.length / (2 * n);
    for (int i = 0; i < count; i++) {
      hashes.plan(KeyedHashes.H, address, Address.HASH_TREE, 0, height, first + i);
    }
    for (int i = 0; i < count; i++) {
      hashes.feed(KeyedHashes.H, children, 2 * i * n);
    }
    byte[] parents = new byte[count * n];
    hashes.finish(KeyedHashes.H, parents);
    return parents;
  }

  private void planLTrees(Address address, int firstLeaf, int count) {
    for (int height = 0, width = len; width > 1; height++, width = (width + 1) / 2) {
      for (int leaf = firstLeaf; leaf < firstLeaf + count; leaf++) {
        for (int parent = 0; parent < width / 2; parent++) {
          hashes.plan(KeyedHashes.H, address, Address.L_TREE, leaf, height, parent);
        }
      }
    }
  }

  /** Compresses each one-time public key to a leaf (algorithm 8), and overwrites the keys. */
  private byte[] runLTrees(byte[] publicKeys, int count) {
    int keySize = len * n;
    byte[] parents = new byte[count * (len / 2) * n];
    for (int width = len; width > 1; width = (width + 1) / 2) {
      int pairs = width / 2;
      for (int key = 0; key < count; key++) {
        for (int pair = 0; pair < pairs; pair++) {
          hashes.feed(KeyedHashes.H, publicKeys, key * keySize + 2 * pair * n);
        }
      }
      hashes.finish(KeyedHashes.H, parents);
      for (int key = 0; key < count; key++) {
        int start = key * keySize;
        System.arraycopy(parents, key * pairs * n, publicKeys, start, pairs * n);
        if (width % 2 == 1) {
          System.arraycopy(publicKeys, start + (width - 1) * n, publicKeys, start + pairs * n, n);
        }
      }
    }
    // The last level was one parent for each key.
    return Arrays.copyOf(parents, count * n);
  }
}
