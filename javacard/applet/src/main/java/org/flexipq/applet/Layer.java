package org.flexipq.applet;

/**
 * The authentication paths of one layer, by the traversal of Buchmann, Dahmen and Schneider (BDS).
 * A <i>step</i> prepares the path of the next leaf. Its nodes have three sources:
 *
 * <ul>
 *   <li>A left-hand node below the top k levels is hashed from its two children.
 *   <li>A right-hand node below them is built ahead by the <i>job</i> of its height, which is an
 *       instance of treehash that gets one leaf in every second step.
 *   <li>The top k levels and the root are kept from the <i>sweep</i>, which builds the whole next
 *       tree at one leaf in each step.
 * </ul>
 *
 * <p>BDS schedules the jobs by priority, on a shared stack. Here the even and the odd heights take
 * turns, and each job has its own stack. That costs as many leaves, and makes a step depend on the
 * position alone. A step never overwrites what it reads, so it can be repeated after a loss of
 * power.
 */
final class Layer {
  /**
   * A <i>position</i> is the low 13 bits of a leaf's number in the whole layer. That is enough to
   * choose every slot, since no ring spans more than two trees of 2^10 leaves. And a position two
   * trees further on still fits a short.
   */
  private static final short POSITION_BITS = 13;

  final NodeRings rings;

  private final Shape shape;
  private final Hashes hashes;
  private final Wots wots;
  private final short number;
  private final short lastLeaf;

  /** The lowest of the top k levels. Each height below it has a job. */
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
    rings =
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

  /** Copies the node of height z in an index's authentication path to {@link Hashes#node}. */
  void sibling(byte[] index, short z) {
    rings.get(z, (short) ((position(index) >> z) ^ 1), hashes.node);
  }

  /** Returns where the root of an index's tree is among the nodes of {@link #rings}. */
  short rootOffset(byte[] index) {
    return rings.offset(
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

  /** Prepares the path of the next leaf. Returns true if that leaf is the first of a new tree. */
  boolean step(byte[] index) {
    short position = position(index);
    step(index, position);
    return (position & lastLeaf) == lastLeaf;
  }

  private void step(byte[] index, short position) {
    short first = (short) (position & ~lastLeaf);
    // BDS's tau: the height of the leaf's lowest ancestor that is a left-hand node. That node joins
    // the path.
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
        rings.get(below, (short) (position >> below), hashes.node);
        joinLeft(NodeRings.PATHS, below, position);
      }
      rings.put(NodeRings.PATHS, t, (short) (position >> t), hashes.node);
    }
    // While a pair of nodes is in use, its job builds the right-hand node of the next pair.
    for (short z = (short) (~position & 1); z < keptFrom; z = (short) (z + 2)) {
      short target = (short) (((position >> z) | 1) + 2);
      grow(index, first, (short) ((target << z) + ((position >> 1) & ((1 << z) - 1))), z, false);
    }
    grow(index, first, (short) (position + lastLeaf + 1), keptFrom, false);
  }

  /**
   * Runs one step of treehash: computes the leaf at a position, and joins it with all the left-hand
   * siblings that wait for it. The leaf is in the tree that starts at {@code first}, or in the
   * next.
   *
   * @param stack a job's height, or {@code keptFrom} for the sweep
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
        rings.put(NodeRings.PATHS, z, node, hashes.node);
      } else if (isLeft) {
        rings.put(stack, z, node, hashes.node);
      }
      if (isLeft || z == top) {
        return;
      }
      joinLeft(z >= stack ? NodeRings.PATHS : stack, z, position);
    }
  }

  /**
   * Replaces {@link Hashes#node}, the right-hand node of height z above a position, by its parent.
   * The left-hand sibling comes from the rings.
   */
  private void joinLeft(short stack, short z, short position) {
    short parent = (short) ((position & lastLeaf) >> (short) (z + 1));
    hashes.join(
        Hashes.HASH_TREE,
        (short) 0,
        z,
        parent,
        rings.nodes,
        rings.offset(stack, z, (short) ((position >> z) ^ 1)));
  }

  private void selectTree(byte[] index, boolean next) {
    hashes.selectTree(number, index, (short) ((number + 1) * shape.treeHeight), next);
  }
}
