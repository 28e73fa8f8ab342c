package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.NodeHashes.WORDS;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.ChaChaLanes;
import org.flexipq.core.hash.Passes;

/**
 * The key stream G and the functions F and H, on a {@link NodeGrid} at a time. Not thread-safe.
 *
 * <p>Each node, pair of nodes or block of key stream takes one lane of {@link ChaChaLanes}. A node
 * is the first 8 of a state's 16 words. With pi the permutation and C a constant of 8 words:
 *
 * <pre>
 * F(M)      = the first half of pi(M || C)
 * H(M1, M2) = the first half of pi(pi(M1 || C) XOR (M2 || 0))
 * </pre>
 *
 * <p>A grid has the same layout as the lanes, so its rows move in and out by copying arrays.
 */
final class GridLanes {
  /** The most lanes. With its header, an array takes 16 + 4 * 556 = 35 * 64 bytes. */
  private static final int CAPACITY = 556;

  private final NodeHashes masks;
  private final int[][] state = new int[2 * WORDS][CAPACITY];

  /** The right-hand nodes of H, or the starting states that a key stream adds at the end. */
  private final int[][] other = new int[2 * WORDS][CAPACITY];

  GridLanes(NodeHashes masks) {
    this.masks = masks;
  }

  /**
   * Fills each column of {@code out} with ChaCha12's key stream, two nodes to a block. A column's
   * key is its node in the one row of {@code keys}, and {@code firstBlock} gives its first counter.
   */
  void keyStream(NodeGrid keys, IntUnaryOperator firstBlock, NodeGrid out) {
    int width = keys.columns;
    int blocks = (out.rows + 1) / 2;
    for (int first = 0, count; first < blocks; first += count) {
      count = Passes.nextSize(blocks - first, CAPACITY / width);
      for (int j = 0; j < 4; j++) {
        Arrays.fill(other[j], ChaChaLanes.sigma(j));
        Arrays.fill(other[12 + j], 0);
      }
      for (int block = 0; block < count; block++) {
        keys.read(0, other, 4, block * width);
        for (int column = 0; column < width; column++) {
          other[12][block * width + column] = firstBlock.applyAsInt(column) + first + block;
        }
      }
      for (int j = 0; j < state.length; j++) {
        System.arraycopy(other[j], 0, state[j], 0, CAPACITY);
      }
      ChaChaLanes.permute(state, count * width, ChaCha.ROUNDS);
      for (int j = 0; j < state.length; j++) {
        add(state[j], other[j]);
      }
      for (int row = 2 * first; row < Math.min(out.rows, 2 * (first + count)); row++) {
        out.write(row, state, row % 2 * WORDS, (row / 2 - first) * width);
      }
    }
  }

  /**
   * Takes every node through {@code steps} steps of a chain. With 0 steps, it applies F once and
   * without a mask, which is how HORST makes its leaves.
   */
  void advance(NodeGrid grid, int steps) {
    int size = grid.rows * grid.columns;
    for (int first = 0, count; first < size; first += count) {
      count = Passes.nextSize(size - first, CAPACITY);
      for (int j = 0; j < WORDS; j++) {
        System.arraycopy(grid.words[j], first, state[j], 0, count);
      }
      for (int step = 0; step < Math.max(steps, 1); step++) {
        if (steps > 0) {
          applyMask(step);
        }
        permuteWithConstant(count);
      }
      for (int j = 0; j < WORDS; j++) {
        System.arraycopy(state[j], 0, grid.words[j], first, count);
      }
    }
  }

  /** Hashes the first {@code rows} rows in pairs, into half as many. An odd last one moves up. */
  void halve(NodeGrid grid, int rows, int level) {
    int width = grid.columns;
    for (int first = 0, count; first < rows / 2; first += count) {
      count = Passes.nextSize(rows / 2 - first, CAPACITY / width);
      for (int pair = 0; pair < count; pair++) {
        grid.read(2 * (first + pair), state, 0, pair * width);
        grid.read(2 * (first + pair) + 1, other, 0, pair * width);
      }
      applyMask(2 * level);
      permuteWithConstant(count * width);
      for (int j = 0; j < WORDS; j++) {
        xor(state[j], other[j], masks.mask(2 * level + 1, j));
      }
      ChaChaLanes.permute(state, count * width, ChaCha.ROUNDS);
      for (int pair = 0; pair < count; pair++) {
        grid.write(first + pair, state, 0, pair * width);
      }
    }
    if (rows % 2 == 1) {
      grid.write(rows / 2, grid.words, 0, (rows - 1) * width);
    }
  }

  void wipe() {
    Secret.wipe(state);
    Secret.wipe(other);
  }

  private void applyMask(int number) {
    for (int j = 0; j < WORDS; j++) {
      xor(state[j], masks.mask(number, j));
    }
  }

  private void permuteWithConstant(int lanes) {
    for (int j = 0; j < WORDS; j++) {
      Arrays.fill(state[WORDS + j], ChaCha.C[j]);
    }
    ChaChaLanes.permute(state, lanes, ChaCha.ROUNDS);
  }

  private static void add(int[] x, int[] y) {
    for (int i = 0; i < x.length; i++) {
      x[i] += y[i];
    }
  }

  private static void xor(int[] x, int mask) {
    for (int i = 0; i < x.length; i++) {
      x[i] ^= mask;
    }
  }

  private static void xor(int[] x, int[] y, int mask) {
    for (int i = 0; i < x.length; i++) {
      x[i] ^= y[i] ^ mask;
    }
  }
}
