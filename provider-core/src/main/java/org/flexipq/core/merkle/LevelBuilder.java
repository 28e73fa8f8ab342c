package org.flexipq.core.merkle;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;

/**
 * Computes one level of a subtree from its leaves. The work is cut into pieces, each of which is a
 * smaller subtree. Signatures compute single pieces ahead of need. When the level is needed, the
 * remaining pieces are computed by {@link Workers}. Thread-safe.
 */
final class LevelBuilder {
  /** A piece has at least 2^3 leaves, which are enough for a batch hasher to use its lanes. */
  private static final int MIN_PIECE_HEIGHT = 3;

  /** When the level is needed, a thread takes this many leaves or more, which fill the lanes. */
  private static final int MIN_LEAVES_AT_ONCE = 16;

  /** There are at most 2^14 pieces: few enough for memory, and enough for smooth progress. */
  private static final int LOG_MAX_PIECES = 14;

  /** The most leaves that a hasher is asked for at once, since its buffers grow with them. */
  private static final int MAX_RUN_LEAVES = 64;

  /** Fewer pieces than this for each thread do not pay for starting it. */
  private static final int PIECES_PER_THREAD = 4;

  private final int firstLeaf;
  private final int pieceHeight;
  private final int levelHeight;
  private final int count;
  private final AtomicReferenceArray<byte[]> pieces;
  private final AtomicInteger started = new AtomicInteger();

  /**
   * Prepares to build the nodes at {@code levelHeight} under node {@code number} at {@code height}.
   */
  LevelBuilder(int height, int number, int levelHeight) {
    this.levelHeight = levelHeight;
    firstLeaf = number << height;
    pieceHeight = pieceHeight(height);
    count = 1 << (height - pieceHeight);
    pieces = new AtomicReferenceArray<>(count);
  }

  /** Returns a bound on the memory of a builder. Each piece keeps one node or more. */
  static long mostBytes(int height, int levelHeight, int nodeSize) {
    long pieces = 1L << (height - pieceHeight(height));
    long nodes = Math.max(pieces, 1L << (height - levelHeight));
    return nodes * nodeSize + (pieces + 8) * Subtree.ARRAY_OVERHEAD;
  }

  /**
   * Returns how much of {@code total} should be done after the signature at {@code index}, if the
   * work is spread evenly over a period of 2^{@code periodBits} signatures.
   */
  static double due(long index, int periodBits, int total) {
    long period = 1L << periodBits;
    return (double) (index % period + 1) / period * total;
  }

  /** Computes one more piece if the work is behind. */
  void keepUp(long index, int periodBits, Supplier<TreeHasher> hashers) {
    int piece = started.get();
    if (piece < due(index, periodBits, count) && started.compareAndSet(piece, piece + 1)) {
      try (TreeHasher hasher = hashers.get()) {
        compute(piece, 1, hasher);
      }
    }
  }

  /** Computes all that is missing, and returns the level. */
  byte[] finish(Supplier<TreeHasher> hashers, Progress progress) {
    try (TreeHasher hasher = hashers.get()) {
      hasher.announce(leaves(count - started.get()));
    }
    Workers.run(
        (count - started.get()) / PIECES_PER_THREAD,
        progress,
        (listener, isStopped) -> work(hashers, listener, isStopped));
    try (TreeHasher hasher = hashers.get()) {
      byte[][] all = new byte[count][];
      for (int piece = 0; piece < count; piece++) {
        // A signer may still be working on a piece, or may have failed. Then compute it again.
        if (pieces.get(piece) == null) {
          compute(piece, 1, hasher);
        }
        all[piece] = pieces.get(piece);
      }
      progress.report(leaves(count), leaves(count));
      return raise(hasher, Bytes.concat(all), pieceHeight, levelHeight, firstLeaf);
    }
  }

  private void work(Supplier<TreeHasher> hashers, Progress progress, BooleanSupplier isStopped) {
    try (TreeHasher hasher = hashers.get()) {
      for (int piece; !isStopped.getAsBoolean() && (piece = started.get()) < count; ) {
        progress.report(leaves(piece), leaves(count));
        int taken = Math.min(count - piece, Math.max(1, MIN_LEAVES_AT_ONCE >> pieceHeight));
        if (started.compareAndSet(piece, piece + taken)) {
          compute(piece, taken, hasher);
        }
      }
    }
  }

  /** Computes and stores {@code taken} pieces, from number {@code piece} on. */
  private void compute(int piece, int taken, TreeHasher hasher) {
    int first = firstLeaf + (piece << pieceHeight);
    int runLength = Math.min(taken << pieceHeight, MAX_RUN_LEAVES);
    byte[][] runs = new byte[(taken << pieceHeight) / runLength][];
    for (int run = 0; run < runs.length; run++) {
      runs[run] = hasher.leaves(first + run * runLength, runLength);
    }
    byte[] nodes = raise(hasher, Bytes.concat(runs), 0, Math.min(pieceHeight, levelHeight), first);
    int size = nodes.length / taken;
    for (int i = 0; i < taken; i++) {
      pieces.set(piece + i, Bytes.slice(nodes, i * size, size));
    }
  }

  private static int pieceHeight(int height) {
    return Math.min(height, Math.max(MIN_PIECE_HEIGHT, height - LOG_MAX_PIECES));
  }

  private long leaves(int pieceCount) {
    return (long) pieceCount << pieceHeight;
  }

  /** Hashes nodes at height {@code from} up to their ancestors at height {@code to}. */
  private static byte[] raise(TreeHasher hasher, byte[] nodes, int from, int to, int firstLeaf) {
    byte[] level = nodes;
    for (int height = from; height < to; height++) {
      level = hasher.parents(level, height, firstLeaf >> (height + 1));
    }
    return level;
  }
}
