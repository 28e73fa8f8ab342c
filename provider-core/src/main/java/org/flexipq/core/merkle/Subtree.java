package org.flexipq.core.merkle;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Holds some nodes of one level, and all nodes above them up to their common ancestor. Immutable.
 */
final class Subtree {
  /** The most bytes for an array's header, its padding and a reference to it; or a small object. */
  static final int ARRAY_OVERHEAD = 40;

  private final byte[][] levels;
  private final int lowest;
  private final int number;

  /**
   * Hashes a level up to one node.
   *
   * @param level 2^k nodes of {@code nodeSize} bytes, at height {@code lowest}
   * @param number the number of their ancestor, k levels up
   */
  Subtree(TreeHasher hasher, byte[] level, int nodeSize, int lowest, int number) {
    int depth = Integer.numberOfTrailingZeros(level.length / nodeSize);
    this.lowest = lowest;
    this.number = number;
    levels = new byte[depth + 1][];
    levels[0] = level;
    for (int k = 0; k < depth; k++) {
      levels[k + 1] = hasher.parents(levels[k], lowest + k, number << (depth - k - 1));
    }
  }

  /** Returns a bound on the memory of a subtree with 2^depth nodes in its lowest level. */
  static long mostBytes(int depth, int nodeSize) {
    return (2L << depth) * nodeSize + (depth + 8L) * ARRAY_OVERHEAD;
  }

  byte[] root() {
    return levels[levels.length - 1].clone();
  }

  /** Returns the lowest level. */
  byte[] base() {
    return levels[0].clone();
  }

  /** Returns a node by its height and number in the whole tree. */
  byte[] node(int height, int nodeNumber) {
    int k = height - lowest;
    int size = levels[levels.length - 1].length;
    int offset = (nodeNumber - (number << (levels.length - 1 - k))) * size;
    return Arrays.copyOfRange(levels[k], offset, offset + size);
  }

  /** Appends the part of a leaf's authentication path that lies here, lowest first. */
  void appendPath(int leaf, ByteBuffer path) {
    for (int height = lowest; height < lowest + levels.length - 1; height++) {
      path.put(node(height, (leaf >> height) ^ 1));
    }
  }
}
