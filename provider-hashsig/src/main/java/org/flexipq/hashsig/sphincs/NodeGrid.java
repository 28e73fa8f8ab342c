package org.flexipq.hashsig.sphincs;

import java.util.stream.IntStream;
import org.flexipq.api.internal.Secret;

/**
 * Rows of nodes, one array for each word. Each column belongs to another tree or key, so that
 * hashing two rows together needs no shuffling.
 */
final class NodeGrid {
  final int rows;
  final int columns;

  /** Word j of the node at (row, column) is {@code words[j][row * columns + column]}. */
  final int[][] words;

  NodeGrid(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    words = new int[NodeHashes.WORDS][rows * columns];
  }

  int[] get(int row, int column) {
    int[] node = new int[NodeHashes.WORDS];
    for (int j = 0; j < node.length; j++) {
      node[j] = words[j][row * columns + column];
    }
    return node;
  }

  void set(int row, int column, int[] node) {
    for (int j = 0; j < node.length; j++) {
      words[j][row * columns + column] = node[j];
    }
  }

  int[][] row(int row) {
    return IntStream.range(0, columns).mapToObj(column -> get(row, column)).toArray(int[][]::new);
  }

  /** Copies a row into eight arrays from {@code firstWord} on. */
  void read(int row, int[][] to, int firstWord, int position) {
    for (int j = 0; j < NodeHashes.WORDS; j++) {
      System.arraycopy(words[j], row * columns, to[firstWord + j], position, columns);
    }
  }

  /** The reverse of {@link #read}. */
  void write(int row, int[][] from, int firstWord, int position) {
    for (int j = 0; j < NodeHashes.WORDS; j++) {
      System.arraycopy(from[firstWord + j], position, words[j], row * columns, columns);
    }
  }

  void wipe() {
    Secret.wipe(words);
  }
}
