package org.flexipq.core.merkle;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One leaf's authentication path, and the few nodes from which the next follows: Szydlo's schedule,
 * in the form of Buchmann, Dahmen and Schneider ("Merkle tree traversal revisited").
 *
 * <p>The right-hand nodes of the top k levels are retained. Each lower level has a job, which
 * builds its next right-hand node a leaf at a time. A step costs (height - k) / 2 + 1 leaves at
 * most.
 */
final class Bds {
  /** Builds one node, of the height that is this job's number. */
  private static final class Job {
    final TreehashStack stack = new TreehashStack();
    int nextLeaf = -1;
    byte @Nullable [] result;
  }

  private final int height;
  private final byte[][] auth;
  private final byte[][] keep;
  private final Job[] jobs;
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

  /** Returns the numbers of the nodes at height z that the start needs. */
  IntStream wants(int z) {
    int width = 1 << (height - z);
    IntStream ahead =
        z < jobs.length
            ? IntStream.of(jobNode(z))
            : IntStream.iterate(jobNode(z), number -> number < width, number -> number + 2);
    return IntStream.concat(IntStream.of((leaf >> z) ^ 1, (leaf >> z) | 1), ahead)
        .filter(number -> number < width);
  }

  /** Keeps a node below the root, if the start needs it. */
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

  /** Gives one leaf to the running job whose lowest node is lowest. */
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

  private int place(int z, int number) {
    return (1 << (height - z)) + number;
  }
}
