package org.flexipq.hashsig.sphincs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The functions F and H on one node at a time, and a key's masks. Not thread-safe. */
final class NodeHashes {
  static final int WORDS = 8;

  private final int[] masks;
  private final int[] state = new int[2 * WORDS];

  NodeHashes(byte[] masks) {
    this.masks = words(masks);
  }

  static int[] words(byte[] bytes) {
    int[] words = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }

  /** Takes a node from a little-endian buffer. */
  static int[] read(ByteBuffer in) {
    int[] node = new int[WORDS];
    for (int j = 0; j < WORDS; j++) {
      node[j] = in.getInt();
    }
    return node;
  }

  static void write(int[] node, ByteBuffer out) {
    for (int word : node) {
      out.putInt(word);
    }
  }

  int mask(int number, int word) {
    return masks[number * WORDS + word];
  }

  /** Replaces a node by F of it. */
  void f(int[] node) {
    System.arraycopy(node, 0, state, 0, WORDS);
    permuteWithConstant();
    System.arraycopy(state, 0, node, 0, WORDS);
  }

  /** Advances a node along its chain, in place. The step from position i is F(node XOR mask i). */
  void chain(int[] node, int from, int to) {
    System.arraycopy(node, 0, state, 0, WORDS);
    for (int position = from; position < to; position++) {
      for (int j = 0; j < WORDS; j++) {
        state[j] ^= mask(position, j);
      }
      permuteWithConstant();
    }
    System.arraycopy(state, 0, node, 0, WORDS);
  }

  /** Returns H of two nodes, under the two masks of a level. */
  int[] parent(int level, int[] left, int[] right) {
    for (int j = 0; j < WORDS; j++) {
      state[j] = left[j] ^ mask(2 * level, j);
    }
    permuteWithConstant();
    for (int j = 0; j < WORDS; j++) {
      state[j] ^= right[j] ^ mask(2 * level + 1, j);
    }
    ChaCha.permute(state);
    return Arrays.copyOf(state, WORDS);
  }

  /**
   * Hashes nodes up to one, and overwrites the array on the way. An odd last node moves up
   * unchanged.
   */
  int[] root(int[][] nodes, int firstLevel) {
    for (int width = nodes.length, level = firstLevel;
        width > 1;
        width = (width + 1) / 2, level++) {
      for (int i = 0; i < width; i += 2) {
        nodes[i / 2] = i + 1 < width ? parent(level, nodes[i], nodes[i + 1]) : nodes[i];
      }
    }
    return nodes[0];
  }

  /**
   * Returns the root that leaf {@code number} and the next {@code height} nodes of the path give.
   */
  int[] climb(int[] leaf, int number, int firstLevel, int height, ByteBuffer path) {
    int[] node = leaf;
    for (int z = 0; z < height; z++) {
      int[] sibling = read(path);
      node =
          (number >> z & 1) == 0
              ? parent(firstLevel + z, node, sibling)
              : parent(firstLevel + z, sibling, node);
    }
    return node;
  }

  void wipe() {
    Arrays.fill(state, 0);
  }

  private void permuteWithConstant() {
    System.arraycopy(ChaCha.C, 0, state, WORDS, WORDS);
    ChaCha.permute(state);
  }
}
