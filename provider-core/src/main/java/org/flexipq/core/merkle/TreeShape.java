package org.flexipq.core.merkle;

/**
 * The size of each tree in one layer of a hypertree.
 *
 * <p>A leaf's <em>position</em> counts along its whole layer, through one tree after another. In
 * the bottom layer it is the signature's index. In each other layer it is the number of the tree
 * that the leaf certifies.
 *
 * @param height the levels below the root, so that a tree has 2^height leaves
 * @param nodeSize the bytes in a node
 */
public record TreeShape(int height, int nodeSize) {
  /** The leaves of a tree are counted in an {@code int}. */
  private static final int TALLEST = Integer.SIZE - 2;

  /** Refuses a height outside 1 to 30, and an empty node. */
  public TreeShape {
    if (height < 1 || height > TALLEST || nodeSize < 1) {
      throw new IllegalArgumentException(
          "no tree has a height of " + height + " and nodes of " + nodeSize + " bytes");
    }
  }

  /** Returns the number of the tree that holds the leaf at a position. */
  public long treeOf(long position) {
    return position >> height;
  }

  /** Returns the number, within its tree, of the leaf at a position. */
  public int leafOf(long position) {
    return (int) (position & ((1L << height) - 1));
  }
}
