package org.flexipq.core.merkle;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;

/**
 * Computes one level of a subtree from its leaves, in pieces: a few at a time ahead of need, and
 * the rest on every core. The system property {@code flexipq.threads} sets another number of
 * threads. Thread-safe.
 *
 * <p>It starts threads of its own, as a caller that holds a lock must not wait for a shared pool.
 */
final class LevelBuilder {
  /** Eight leaves fill the lanes. */
  private static final int LOWEST_PIECE = 3;

  /** Up to 2^14 pieces keep memory small and progress smooth. */
  private static final int MOST_PIECES = 14;

  /** A hasher's workspace grows with the leaves that it is asked for at once. */
  private static final int LONGEST_RUN = 64;

  /** Fewer pieces than this for each thread do not pay for starting it. */
  private static final int PIECES_PER_THREAD = 4;

  private final int firstLeaf;
  private final int pieceHeight;
  private final int levelHeight;
  private final int count;
  private final AtomicReferenceArray<byte[]> pieces;
  private final AtomicInteger started = new AtomicInteger();

  /** Will build the nodes at {@code levelHeight} under node {@code number} at {@code height}. */
  LevelBuilder(int height, int number, int levelHeight) {
    this.levelHeight = levelHeight;
    firstLeaf = number << height;
    pieceHeight = Math.min(height, Math.max(LOWEST_PIECE, height - MOST_PIECES));
    count = 1 << (height - pieceHeight);
    pieces = new AtomicReferenceArray<>(count);
  }

  /** Returns how much of {@code total} is due by now, as {@link MerkleTree.Growing} counts time. */
  static double due(long index, int periodBits, int total) {
    long period = 1L << periodBits;
    return (double) (index % period + 1) / period * total;
  }

  /** Computes one more piece if the work is behind. */
  void keepUp(long index, int periodBits, Supplier<TreeHasher> hashers) {
    int piece = started.get();
    if (piece < due(index, periodBits, count) && started.compareAndSet(piece, piece + 1)) {
      try (TreeHasher hasher = hashers.get()) {
        compute(piece, hasher);
      }
    }
  }

  /** Computes all that is missing, and returns the level. */
  byte[] finish(Supplier<TreeHasher> hashers, Progress progress) {
    int cores = Integer.getInteger("flexipq.threads", Runtime.getRuntime().availableProcessors());
    int threads = Math.min(cores, (count - started.get()) / PIECES_PER_THREAD);
    AtomicBoolean stop = new AtomicBoolean();
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < threads; i++) {
        helpers.add(
            CompletableFuture.runAsync(
                () -> work(hashers, Progress.NONE, stop), LevelBuilder::startThread));
      }
      work(hashers, progress, stop);
    } finally {
      stop.set(true);
      helpers.forEach(CompletableFuture::join);
    }
    try (TreeHasher hasher = hashers.get()) {
      byte[][] all = new byte[count][];
      for (int piece = 0; piece < count; piece++) {
        // A signer may still be at a piece, or have failed at it. Doing it again beats waiting.
        byte[] done = pieces.get(piece);
        all[piece] = done != null ? done : compute(piece, hasher);
      }
      progress.report(leaves(count), leaves(count));
      return raise(hasher, Bytes.concat(all), pieceHeight, levelHeight, firstLeaf);
    }
  }

  private void work(Supplier<TreeHasher> hashers, Progress progress, AtomicBoolean stop) {
    try (TreeHasher hasher = hashers.get()) {
      for (int piece; !stop.get() && (piece = started.get()) < count; ) {
        progress.report(leaves(piece), leaves(count));
        if (started.compareAndSet(piece, piece + 1)) {
          compute(piece, hasher);
        }
      }
    }
  }

  private byte[] compute(int piece, TreeHasher hasher) {
    int first = firstLeaf + (piece << pieceHeight);
    int runLength = Math.min(1 << pieceHeight, LONGEST_RUN);
    byte[][] runs = new byte[(1 << pieceHeight) / runLength][];
    for (int run = 0; run < runs.length; run++) {
      runs[run] = hasher.leaves(first + run * runLength, runLength);
    }
    byte[] nodes = raise(hasher, Bytes.concat(runs), 0, Math.min(pieceHeight, levelHeight), first);
    pieces.set(piece, nodes);
    return nodes;
  }

  private long leaves(int pieceCount) {
    return (long) pieceCount << pieceHeight;
  }

  private static byte[] raise(TreeHasher hasher, byte[] nodes, int from, int to, int firstLeaf) {
    byte[] level = nodes;
    for (int height = from; height < to; height++) {
      level = hasher.parents(level, height, firstLeaf >> (height + 1));
    }
    return level;
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "flexipq-tree");
    thread.setDaemon(true);
    thread.start();
  }
}
