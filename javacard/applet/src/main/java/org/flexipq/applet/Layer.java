package org.flexipq.applet;

/**
 * The authentication paths of one layer, by the traversal of Buchmann, Dahmen and Schneider. A
 * left-hand node comes from its two children. A right-hand node of the lower levels has a job, and
 * the top k levels are kept from a sweep over the next tree, which also gives its root.
 *
 * <p>Jobs take turns by a fixed rule, in place of their priorities, and have stacks of their own. A
 * step costs as many leaves, and depends on the position alone. It never overwrites what it reads.
 */
final class Layer {
  /** A position is the low bits of a leaf's number in the whole layer. This many fix every slot. */
  private static final short POSITION_BITS = 13;

  final NodeRings shelves;

  private final Shape shape;
  private final Hashes hashes;
  private final Wots wots;
  private final short number;
  private final short lastLeaf;

  /** The heights below this have jobs. */
  private final short keptFrom;

  Layer(Shape shape, Hashes hashes, Wots wots, short number) {
    this.shape = shape;
    this.hashes = hashes;
    this.wots = wots;
    this.number = number;
    lastLeaf = (short) ((1 << shape.treeHeight) - 1);
    keptFrom = (short) (shape.treeHeight - shape.k);
    // The top layer has no next tree. With w = 4, long signatures leave less room to spread writes.
    short trees = (short) (number == (short) (shape.layers - 1) ? 1 : 2);
    shelves =
        new NodeRings(shape.treeHeight, keptFrom, trees, number == 0 ? (short) (2 * shape.w) : 0);
  }

  short position(byte[] index) {
    return Index.bits(index, (short) (number * shape.treeHeight), POSITION_BITS);
  }

  /** Selects the one-time key that serves an index, and returns its leaf. */
  short selectLeaf(byte[] index) {
    short leaf = (short) (position(index) & lastLeaf);
    selectTree(index, false);
    hashes.selectLeaf(leaf);
    return leaf;
  }

  /** Puts a node of an index's path in hand. */
  void sibling(byte[] index, short z) {
    shelves.get(z, (short) ((position(index) >> z) ^ 1), hashes.node);
  }

  /** Returns where the root of an index's tree is among the nodes of {@link #shelves}. */
  short rootOffset(byte[] index) {
    return shelves.offset(
        NodeRings.PATHS, shape.treeHeight, (short) (position(index) >> shape.treeHeight));
  }

  /** Builds the tree of an index, and steps to its leaf. */
  void build(byte[] index) {
    short position = position(index);
    short first = (short) (position & ~lastLeaf);
    for (short leaf = 0; leaf <= lastLeaf; leaf++) {
      grow(index, first, (short) (first + leaf), keptFrom, true);
    }
    for (short at = first; at < position; at++) {
      step(index, at);
    }
  }

  /** Prepares the path after that of an index. Tells whether that starts a new tree. */
  boolean step(byte[] index) {
    short position = position(index);
    step(index, position);
    return (position & lastLeaf) == lastLeaf;
  }

  private void step(byte[] index, short position) {
    short first = (short) (position & ~lastLeaf);
    short t = 0;
    while (t < keptFrom && ((position >> t) & 1) == 1) {
      t++;
    }
    if (t < keptFrom) {
      selectTree(index, false);
      if (t == 0) {
        wots.leaf((short) (position & lastLeaf));
      } else {
        short below = (short) (t - 1);
        shelves.get(below, (short) (position >> below), hashes.node);
        joinLeft(NodeRings.PATHS, below, position);
      }
      shelves.put(NodeRings.PATHS, t, (short) (position >> t), hashes.node);
    }
    // While a pair of nodes is in use, its job builds the right-hand node of the next pair.
    for (short z = (short) (~position & 1); z < keptFrom; z = (short) (z + 2)) {
      short target = (short) (((position >> z) | 1) + 2);
      grow(index, first, (short) ((target << z) + ((position >> 1) & ((1 << z) - 1))), z, false);
    }
    grow(index, first, (short) (position + lastLeaf + 1), keptFrom, false);
  }

  /**
   * Adds a leaf of the tree that starts at {@code first}, or of the next, to a stack, and joins all
   * that it completes.
   *
   * @param starting whether to keep each height's first right-hand node too, as no job has built it
   */
  private void grow(byte[] index, short first, short position, short stack, boolean starting) {
    boolean next = (short) (position - first) > lastLeaf;
    if (next && number == (short) (shape.layers - 1)) {
      return;
    }
    selectTree(index, next);
    wots.leaf((short) (position & lastLeaf));
    short top = stack == keptFrom ? shape.treeHeight : stack;
    for (short z = 0; ; z++) {
      short node = (short) (position >> z);
      boolean isLeft = (node & 1) == 0;
      if (z >= stack || (starting && (position & lastLeaf) >> z == 1)) {
        shelves.put(NodeRings.PATHS, z, node, hashes.node);
      } else if (isLeft) {
        shelves.put(stack, z, node, hashes.node);
      }
      if (isLeft || z == top) {
        return;
      }
      joinLeft(z >= stack ? NodeRings.PATHS : stack, z, position);
    }
  }

  /**
   * Joins the right-hand node in hand, at a height over a position, with its sibling on the
   * shelves.
   */
  private void joinLeft(short stack, short z, short position) {
    short parent = (short) ((position & lastLeaf) >> (short) (z + 1));
    hashes.join(
        Hashes.HASH_TREE,
        (short) 0,
        z,
        parent,
        shelves.nodes,
        shelves.offset(stack, z, (short) ((position >> z) ^ 1)));
  }

  private void selectTree(byte[] index, boolean next) {
    hashes.selectTree(number, index, (short) ((number + 1) * shape.treeHeight), next);
  }
}
