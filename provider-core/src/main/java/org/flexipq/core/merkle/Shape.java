package org.flexipq.core.merkle;

/**
 * The size of a hypertree.
 *
 * @param layers how many trees a signature passes through
 * @param height the height of each
 * @param nodeSize the bytes in a node
 */
public record Shape(int layers, int height, int nodeSize) {
  /** Returns the leaf within its tree, for an index or for the number of a tree one layer down. */
  int leafOf(long number) {
    return (int) (number & ((1L << height) - 1));
  }
}
