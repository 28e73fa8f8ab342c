package org.flexipq.core.merkle;

import java.util.function.Supplier;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;

/**
 * Computes a tree's root in one pass over its leaves, in logarithmic space. On the way, it collects
 * the nodes with which a {@link Bds} starts.
 */
final class BdsSetup implements MerkleTree.Builder {
  /** The leaves that are computed at once. Eight are enough to fill the lanes of a batch hasher. */
  private static final int PIECE_LEAVES = 8;

  private final int height;
  private final int k;
  private final TreehashStack stack = new TreehashStack();
  private Bds start;
  private int done;

  BdsSetup(int height, int k) {
    this.height = height;
    this.k = k;
    start = new Bds(height, k, 0);
  }

  @Override
  public synchronized void keepUp(long index, int periodBits, Supplier<TreeHasher> hashers) {
    if (done < LevelBuilder.due(index, periodBits, 1 << height)) {
      try (TreeHasher hasher = hashers.get()) {
        addPiece(hasher);
      }
    }
  }

  /** The new tree goes on to change the {@link Bds}, so a second call makes a second pass. */
  @Override
  public synchronized LogarithmicTree finish(
      int leaf, Supplier<TreeHasher> hashers, Progress progress) {
    if (done == 0) {
      start = new Bds(height, k, leaf);
    }
    try (TreeHasher hasher = hashers.get()) {
      hasher.announce((1 << height) - done);
      while (done < 1 << height) {
        progress.report(done, 1 << height);
        addPiece(hasher);
      }
    }
    Bds gathered = start;
    start = new Bds(height, k, 0);
    byte[] root = stack.pop();
    restart();
    return new LogarithmicTree(height, k, root, gathered);
  }

  private void addPiece(TreeHasher hasher) {
    boolean whole = false;
    try {
      pushLeaves(hasher);
      whole = true;
    } finally {
      if (!whole) {
        restart(); // Going on would give a wrong root, and a one-time key would sign it.
      }
    }
  }

  private void restart() {
    done = 0;
    stack.clear();
  }

  private void pushLeaves(TreeHasher hasher) {
    int count = Math.min(PIECE_LEAVES, 1 << height);
    byte[] leaves = hasher.leaves(done, count);
    int size = leaves.length / count;
    for (int i = 0; i < count; i++) {
      stack.push(
          hasher,
          done++,
          Bytes.slice(leaves, i * size, size),
          (z, number, node) -> {
            if (z < height) {
              start.offer(z, number, node);
            }
          });
    }
  }
}
