package org.flexipq.core.merkle;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Holds the authentication path of one leaf, and the few nodes from which the next path follows.
 * This is the BDS traversal: Szydlo's schedule, in the form of Buchmann, Dahmen and Schneider
 * ("Merkle tree traversal revisited"). Not thread-safe.
 *
 * <p>The right-hand nodes of the top k levels are retained. Each lower level has a job, which
 * builds its next right-hand node a leaf at a time. A step costs (height - k) / 2 + 1 leaves at
 * most.
 */
final class Bds {
  /** A treehash instance. Job z builds the next right-hand node at height z. */
  private static final class Job {
    final TreehashStack stack = new TreehashStack();

    /** The leaf that this job needs next, or -1 while it is not running. */
    int nextLeaf = -1;

    byte @Nullable [] result;
  }

  private final int height;

  /** The current authentication path, by height. */
  private final byte[][] auth;

  /** Right-hand nodes that have left the path, by height. Each is kept to compute its parent. */
  private final byte[][] keep;

  private final Job[] jobs;

  /** The right-hand nodes of the levels that have no job, by their {@link #place}. */
  private final Map<Integer, byte[]> retained = new HashMap<>();

  private int leaf;

  /** Starts at a leaf, with no nodes: {@link #offer} must bring each one that it {@link #wants}. */
  Bds(int height, int k, int leaf) {
    this.height = height;
    this.leaf = leaf;
    auth = new byte[height][];
    keep = new byte[height][];
    // Rounding down raises k by one where height - k would be odd.
    jobs = Stream.generate(Job::new).limit(Math.max(0, height - k) & ~1).toArray(Job[]::new);
  }

  int leaf() {
    return leaf;
  }

  /** Returns the most leaves that a step computes. */
  int stepCost() {
    return jobs.length / 2 + 1;
  }

  /** Returns the numbers of the nodes at height z that are needed to start at the leaf. */
  IntStream wants(int z) {
    int width = 1 << (height - z);
    IntStream ahead =
        z < jobs.length
            ? IntStream.of(jobNode(z))
            : IntStream.iterate(jobNode(z), number -> number < width, number -> number + 2);
    return IntStream.concat(IntStream.of((leaf >> z) ^ 1, (leaf >> z) | 1), ahead)
        .filter(number -> number < width);
  }

  /** Keeps a node at height z, below the root, if it is needed to start at the leaf. */
  void offer(int z, int number, byte[] node) {
    if (number == ((leaf >> z) ^ 1)) {
      auth[z] = node;
    }
    if (number == ((leaf >> z) | 1)) {
      keep[z] = node;
    }
    if (z < jobs.length && number == jobNode(z)) {
      jobs[z].result = node;
    }
    if (z >= jobs.length && number >= jobNode(z) && number % 2 == 1) {
      retained.put(place(z, number), node);
    }
  }

  byte[] path() {
    return Bytes.concat(auth);
  }

  /** Moves on to the next leaf, which must exist. */
  void step(TreeHasher hasher) {
    // The leaf's lowest ancestor that is a left-hand node has height t. The path changes up to
    // there.
    int t = Integer.numberOfTrailingZeros(~leaf);
    if (t < height - 1 && (leaf >> (t + 1) & 1) == 0) {
      keep[t] = auth[t];
    }
    auth[t] =
        t == 0
            ? hasher.leaves(leaf, 1)
            : hasher.parents(Bytes.concat(auth[t - 1], keep[t - 1]), t - 1, leaf >> t);
    leaf++;
    for (int z = 0; z < t; z++) {
      if (z < jobs.length) {
        auth[z] = requireNonNull(jobs[z].result);
        jobs[z].result = null;
        jobs[z].nextLeaf = leaf + (3 << z) < 1 << height ? leaf + (3 << z) : -1;
      } else {
        auth[z] = requireNonNull(retained.get(place(z, (leaf >> z) + 1)));
      }
    }
    for (int turn = 0; turn < jobs.length / 2; turn++) {
      giveTurn(hasher);
    }
  }

  /** Computes one leaf for the running job whose stack has the lowest node. */
  private void giveTurn(TreeHasher hasher) {
    int chosen = -1;
    int lowest = height;
    for (int z = 0; z < jobs.length; z++) {
      int low = jobs[z].stack.lowestHeight(z);
      if (jobs[z].nextLeaf >= 0 && low < lowest) {
        chosen = z;
        lowest = low;
      }
    }
    if (chosen >= 0) {
      Job job = jobs[chosen];
      job.stack.push(hasher, job.nextLeaf, hasher.leaves(job.nextLeaf, 1), (z, number, node) -> {});
      job.nextLeaf++;
      if (job.stack.lowestHeight(-1) == chosen) {
        job.result = job.stack.pop();
        job.nextLeaf = -1;
      }
    }
  }

  /** Returns the first right-hand node at height z that a later path needs. */
  private int jobNode(int z) {
    return 2 * (leaf >> (z + 1)) + 3;
  }

  /** Numbers all nodes at once: the root is 1, and the children of i are 2i and 2i + 1. */
  private int place(int z, int number) {
    return (1 << (height - z)) + number;
  }
}
