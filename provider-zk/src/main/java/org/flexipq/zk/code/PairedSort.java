package org.flexipq.zk.code;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/**
 * Sorts the keys of a few rounds for {@link ShuffleLanes}, in constant time. An identification has
 * too few rounds for SIMD loops, so this uses plain words, with the keys of two rounds in each:
 *
 * <pre>
 * places[j * pairs + k]    | 0 | key j of round k + pairs | 0 | key j of round k |
 * bit                       63   62                    32  31   30             0
 * </pre>
 *
 * <p>Bits 31 and 63 are guards. One subtraction compares both keys with those of another word, and
 * each guard takes the borrow of its own half.
 */
final class PairedSort {
  /** A word of swaps has a bit for each round. Above this, SIMD loops are faster as well. */
  static final int MOST_ROUNDS = Long.SIZE;

  private static final long GUARDS = 0x8000_0000_8000_0000L;
  private static final long ONES = 0x0000_0001_0000_0001L;

  private PairedSort() {}

  /**
   * Runs the network on each round's n keys, and returns a bit for each round that has a tie.
   *
   * @param swaps takes bit r of word (c XOR 31) if comparator c swapped in round r
   */
  static long sort(int[] network, int n, byte[][] keys, long[] swaps) {
    int pairs = (keys.length + 1) / 2;
    long[] places = new long[n * pairs];
    for (int round = 0; round < keys.length; round++) {
      int shift = Integer.SIZE * (round / pairs);
      for (int j = 0, at = round % pairs; j < n; j++, at += pairs) {
        places[at] |= (long) (Words.getIntLe(keys[round], Integer.BYTES * j) >>> 1) << shift;
      }
    }
    for (int c = 0; c < network.length; c++) {
      int low = (network[c] >> 16) * pairs;
      int high = (network[c] & 0xffff) * pairs;
      swaps[c ^ 31] = inOrderOfRounds(order(places, low, high, pairs), pairs);
    }
    long ties = 0;
    for (int k = 0; k < pairs; k++) {
      long equal = 0;
      for (int at = pairs + k; at < places.length; at += pairs) {
        // Subtracting 1 borrows from a guard only if the two keys are equal.
        equal |= ~(((places[at - pairs] ^ places[at]) | GUARDS) - ONES) & GUARDS;
      }
      ties = ties >>> 1 | equal;
    }
    Secret.wipe(places);
    return inOrderOfRounds(ties, pairs);
  }

  /** Runs one comparator in every round. Each half of the result has its swaps at the top. */
  private static long order(long[] places, int low, int high, int pairs) {
    long history = 0;
    for (int k = 0; k < pairs; k++) {
      long first = places[low + k];
      long second = places[high + k];
      long swap = ~((second | GUARDS) - first) & GUARDS; // A guard is set if second < first.
      long difference = (first ^ second) & (swap - (swap >>> 31));
      places[low + k] = first ^ difference;
      places[high + k] = second ^ difference;
      history = history >>> 1 | swap;
    }
    return history;
  }

  /** Moves the top {@code pairs} bits of both halves to the bottom, so that bit r is round r's. */
  private static long inOrderOfRounds(long history, int pairs) {
    long both = history >>> (Integer.SIZE - pairs);
    return (both & 0xffff_ffffL) | (both >>> Integer.SIZE << pairs);
  }
}
