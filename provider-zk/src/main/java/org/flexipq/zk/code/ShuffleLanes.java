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
 * The secret permutations of many rounds. It sorts their keys with a fixed network, one round in
 * each lane, and keeps what each comparator did. Replaying that, bit-sliced, moves any vectors in
 * constant time.
 */
final class ShuffleLanes implements AutoCloseable {
  /** Shorter loops would teach the compiler to use narrow vectors from then on. */
  private static final int FEWEST_LANES = 156;

  /** For each length, the two places of each comparator. */
  private static final Map<Integer, int[]> NETWORKS = new ConcurrentHashMap<>();

  private final int[] network;

  /** For each 64 rounds, the bits of those in which comparator c swapped, at c XOR 31. */
  private final long[][] swaps;

  /** Negative for a round in which two keys are equal. */
  private final int[] ties;

  /** A key is the top 31 bits of four bytes. */
  ShuffleLanes(int n, byte[][] keys) {
    network = NETWORKS.computeIfAbsent(n, ShuffleLanes::network);
    swaps = new long[Bits.words(keys.length)][network.length];
    // With 12 mod 16 ints, each array fills whole cache lines, and all share their alignment.
    int lanes = (Math.max(keys.length, FEWEST_LANES) + 3) / 16 * 16 + 12;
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
      keep(history, first, keys.length);
    }
    ties = new int[lanes];
    for (int j = 1; j < n; j++) {
      noteTies(places[j - 1], places[j], ties);
    }
    Secret.wipe(places);
    Secret.wipe(history);
  }

  /** Tells whether two of a round's keys are equal, so that its order is biased. */
  boolean isTied(int round) {
    return ties[round] < 0;
  }

  /** Permutes each round's vector in place, or undoes that. */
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

  private void orderNext(int first, int[][] places, int[][] history) {
    for (int c = first; c < first + Long.SIZE; c++) {
      order(places[network[c] >> 16], places[network[c] & 0xffff], history[(c >> 5) & 1]);
    }
  }

  /** Turns 64 comparators' bits for each round into 64 rounds' bits for each comparator. */
  private void keep(int[][] history, int firstComparator, int rounds) {
    for (int group = 0; group < swaps.length; group++) {
      for (int i = 0, round = Long.SIZE * group; i < Long.SIZE && round < rounds; i++, round++) {
        swaps[group][firstComparator + i] =
            Integer.toUnsignedLong(history[0][round]) | ((long) history[1][round] << 32);
      }
      Transposition.inPlace(swaps[group], firstComparator);
    }
  }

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

  private static void gather(byte[][] keys, int offset, int[] first, int[] second) {
    for (int round = 0; round < keys.length; round++) {
      long both = Words.getLongLe(keys[round], offset);
      first[round] = (int) both >>> 1;
      second[round] = (int) (both >>> 33);
    }
  }

  /** Shifts whether it swapped into the history. JDK 17 leaves most other forms of this scalar. */
  private static void order(int[] low, int[] high, int[] history) {
    for (int i = 0; i < low.length; i++) {
      int first = low[i];
      int second = high[i];
      int swap = (second - first) >> 31;
      int difference = (second - first) & swap;
      low[i] = first + difference;
      high[i] = second - difference;
      history[i] = (history[i] << 1) - swap;
    }
  }

  private static void noteTies(int[] low, int[] high, int[] ties) {
    for (int i = 0; i < ties.length; i++) {
      ties[i] |= (low[i] ^ high[i]) - 1;
    }
  }

  private static int[] network(int n) {
    IntStream.Builder pairs = IntStream.builder();
    SortingNetwork.run(n, (low, high) -> pairs.add((low << 16) | high));
    int[] network = pairs.build().toArray();
    // Comparing the first place with itself fills the last 64, and changes nothing.
    return Arrays.copyOf(network, Long.SIZE * Bits.words(network.length));
  }
}
