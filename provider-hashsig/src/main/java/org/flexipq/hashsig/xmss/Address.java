package org.flexipq.hashsig.xmss;

import org.flexipq.core.hash.Words;

/**
 * A tree's place in the hypertree, and so the first half of each of its hash addresses (RFC 8391,
 * section 2.5). Layer 0 is the bottom.
 */
record Address(int layer, long tree) {
  static final int SIZE = 32;

  /**
   * The type of a chain's address. Its next three words are the leaf, the chain, and the position
   * before the step.
   */
  static final int ONE_TIME_KEY = 0;

  /**
   * The type of an L-tree's address. Its next three words are the leaf, the height of the children,
   * and the number of the parent.
   */
  static final int L_TREE = 1;

  /**
   * The type of a hash tree's address. Its next three words are 0, the height of the children, and
   * the number of the parent.
   */
  static final int HASH_TREE = 2;

  /** Writes a whole address. The meaning of the words a, b and c depends on the type. */
  void write(byte[] out, int offset, int type, int a, int b, int c, int keyAndMask) {
    Words.putIntBe(out, offset, layer);
    Words.putLongBe(out, offset + 4, tree);
    Words.putIntBe(out, offset + 12, type);
    Words.putIntBe(out, offset + 16, a);
    Words.putIntBe(out, offset + 20, b);
    Words.putIntBe(out, offset + 24, c);
    Words.putIntBe(out, offset + 28, keyAndMask);
  }

  /** Returns the tree in the layer above whose leaf signs this tree's root. */
  Address above(int treeHeight) {
    return new Address(layer + 1, tree >> treeHeight);
  }
}
