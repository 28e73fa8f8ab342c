package org.flexipq.zk.code;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.NoInline;
import org.flexipq.core.math.SortingNetwork;
import org.flexipq.core.math.Transposition;

/**
 * The prover's secret permutations, one for each round, applied in constant time. A round's
 * permutation is the one that sorts its n random keys. Indexing an array with it would leak it. So
 * the constructor sorts the keys with a fixed network of comparators, and records which of them
 * swapped. {@link #move} repeats those swaps on a vector, under masks.
 *
 * <p>Every round uses the same network, so both steps work on many rounds at once:
 *
 * <pre>
 * sorting     places[j][r]        round r's key at position j. A comparator is one loop
 *                                 over r, which HotSpot turns into SIMD code.
 * recording   history[0 or 1][r]  a bit for each of 32 comparators, the first one highest
 *             swaps[g][c XOR 31]  bit r: whether comparator c swapped in round 64 g + r
 * moving      planes[b]           bit r: bit b of the vector of round 64 g + r. A comparator
 *                                 is one masked swap for each bit of an element.
 * </pre>
 *
 * <p>After each 64 comparators, a {@link Transposition} turns the history into words of {@code
 * swaps}. The history is shifted in from below, so each 32 comparators arrive in reverse order.
 * That is the XOR 31.
 *
 * <p>Up to 64 rounds would leave most lanes idle, so {@link PairedSort} sorts those.
 */
final class ShuffleLanes implements AutoCloseable {
  /**
   * The least length of the loops over rounds, which is a tuned value. HotSpot chooses a loop's
   * vector width from the lengths that it has seen, so short loops would slow all later calls.
   */
  private static final int FEWEST_LANES = 156;

  /** The ints in a cache line of 64 bytes. */
  private static final int LINE_INTS = 16;

  /** The header of an array takes as much room as so many ints. */
  private static final int HEADER_INTS = 4;

  /** The network for each n. A comparator is (low position) * 2^16 + (high position). */
  private static final Map<Integer, int[]> NETWORKS = new ConcurrentHashMap<>();

  private final int[] network;

  /** Which comparators swapped, for each group of 64 rounds. */
  private final long[][] swaps;

  /** A bit for each round in which two keys are equal. */
  private final long[] ties;

  /**
   * Sorts each round's keys.
   *
   * @param n the length of a vector, which must be even, and at most 2^15
   * @param keys 4 n bytes for each round. Key j is the top 31 bits of little-endian word j.
   */
  ShuffleLanes(int n, byte[][] keys) {
    network = NETWORKS.computeIfAbsent(n, ShuffleLanes::network);
    swaps = new long[Bits.words(keys.length)][network.length];
    ties = new long[swaps.length];
    if (keys.length <= PairedSort.MOST_ROUNDS) {
      ties[0] = PairedSort.sort(network, n, keys, swaps[0]);
    } else {
      sortInLanes(n, keys);
    }
  }

  /** Tells whether two of a round's keys are equal, so that its order is biased. */
  boolean isTied(int round) {
    return Bits.mask(ties, round) != 0;
  }

  /**
   * Applies each round's permutation to that round's vector, in place, and returns the vectors.
   *
   * @param width the bits in an element: 1 or 8
   * @param backwards whether to apply the inverse, by running the comparators in reverse order
   */
  long[][] move(long[][] vectors, int width, boolean backwards) {
    int words = vectors[0].length;
    long[] planes = new long[Long.SIZE * words];
    for (int first = 0; first < vectors.length; first += Long.SIZE) {
      int count = Math.min(Long.SIZE, vectors.length - first);
      for (int word = 0; word < words; word++) {
        for (int round = 0; round < count; round++) {
          planes[Long.SIZE * word + round] = vectors[first + round][word];
        }
        Transposition.inPlace(planes, Long.SIZE * word);
      }
      for (int bit = 0; bit < width; bit++) {
        replay(swaps[first >> 6], planes, width, bit, backwards);
      }
      for (int word = 0; word < words; word++) {
        Transposition.inPlace(planes, Long.SIZE * word);
        for (int round = 0; round < count; round++) {
          vectors[first + round][word] = planes[Long.SIZE * word + round];
        }
      }
    }
    Secret.wipe(planes);
    return vectors;
  }

  @Override
  public void close() {
    Secret.wipe(swaps);
    Secret.wipe(ties);
  }

  private void sortInLanes(int n, byte[][] keys) {
    // Round up until an array and its header fill whole cache lines. Arrays that are allocated in
    // succession then have the same alignment. The spare lanes sort zeros, and are never read.
    int lines = (Math.max(keys.length, FEWEST_LANES) + HEADER_INTS + LINE_INTS - 1) / LINE_INTS;
    int lanes = lines * LINE_INTS - HEADER_INTS;
    int[][] places = new int[n][];
    int[][] history = {new int[lanes], new int[lanes]};
    for (int j = 0; j < n; j += 2) {
      places[j] = new int[lanes];
      places[j + 1] = new int[lanes];
      gather(keys, Integer.BYTES * j, places[j], places[j + 1]);
    }
    for (int first = 0; first < network.length; first += Long.SIZE) {
      int from = first;
      NoInline.run(() -> orderNext(from, places, history));
      recordSwaps(history, first, keys.length);
    }
    int[] signs = new int[lanes];
    for (int j = 1; j < n; j++) {
      noteTies(places[j - 1], places[j], signs);
    }
    for (int round = 0; round < keys.length; round++) {
      ties[round >> 6] |= (long) (signs[round] >>> 31) << round;
    }
    Secret.wipe(places);
    Secret.wipe(history[0], history[1], signs);
  }

  /** Runs 64 comparators. The first 32 fill history[0], and the others history[1]. */
  private void orderNext(int first, int[][] places, int[][] history) {
    for (int c = first; c < first + Long.SIZE; c++) {
      order(places[network[c] >> 16], places[network[c] & 0xffff], history[(c >> 5) & 1]);
    }
  }

  /** Turns 64 comparators' bits for each round into 64 rounds' bits for each comparator. */
  private void recordSwaps(int[][] history, int firstComparator, int rounds) {
    for (int group = 0; group < swaps.length; group++) {
      for (int i = 0, round = Long.SIZE * group; i < Long.SIZE && round < rounds; i++, round++) {
        swaps[group][firstComparator + i] =
            Integer.toUnsignedLong(history[0][round]) | ((long) history[1][round] << 32);
      }
      Transposition.inPlace(swaps[group], firstComparator);
    }
  }

  /** Repeats the swaps of 64 rounds on one bit of every element. */
  private void replay(long[] swapped, long[] planes, int width, int bit, boolean backwards) {
    int step = backwards ? -1 : 1;
    for (int left = network.length, c = backwards ? left - 1 : 0; left > 0; left--, c += step) {
      int low = width * (network[c] >> 16) + bit;
      int high = width * (network[c] & 0xffff) + bit;
      long first = planes[low];
      long second = planes[high];
      long difference = (first ^ second) & swapped[c ^ 31];
      planes[low] = first ^ difference;
      planes[high] = second ^ difference;
    }
  }

  /** Reads two neighbouring keys of every round. */
  private static void gather(byte[][] keys, int offset, int[] first, int[] second) {
    for (int round = 0; round < keys.length; round++) {
      long both = Words.getLongLe(keys[round], offset);
      first[round] = (int) both >>> 1;
      second[round] = (int) (both >>> 33);
    }
  }

  /**
   * Runs one comparator in every round, and shifts a 1 into the history where it swapped. Keys are
   * below 2^31, so their difference cannot overflow. Keep this form: JDK 17 does not vectorise most
   * others.
   */
  private static void order(int[] low, int[] high, int[] history) {
    for (int i = 0; i < low.length; i++) {
      int first = low[i];
      int second = high[i];
      int swap = (second - first) >> 31; // -1 if second < first, else 0
      int difference = (second - first) & swap;
      low[i] = first + difference;
      high[i] = second - difference;
      history[i] = (history[i] << 1) - swap;
    }
  }

  /** Sets the sign bit where two sorted neighbours are equal: x - 1 is negative only for x = 0. */
  private static void noteTies(int[] low, int[] high, int[] ties) {
    for (int i = 0; i < ties.length; i++) {
      ties[i] |= (low[i] ^ high[i]) - 1;
    }
  }

  private static int[] network(int n) {
    IntStream.Builder pairs = IntStream.builder();
    SortingNetwork.run(n, (low, high) -> pairs.add((low << 16) | high));
    int[] network = pairs.build().toArray();
    // Pad to a multiple of 64 with comparators of position 0 with itself, which never swap.
    return Arrays.copyOf(network, Long.SIZE * Bits.words(network.length));
  }
}
