package org.flexipq.zk.code;

import org.flexipq.core.hash.Words;

/**
 * A permutation that a response has made public, so the verifier may index with it. pi(v)[i] is the
 * element of v at the position of the i-th smallest key. {@link ShuffleLanes} is the prover's form.
 */
final class Permutation {
  private final CodeParameters set;
  private final int[] order;

  /**
   * Sorts the keys, and keeps equal ones in order. They are uniform, so a radix sort by their top
   * two bytes leaves little for the insertion sort that follows.
   */
  Permutation(CodeParameters set, byte[] keys) {
    this.set = set;
    long[] tagged = new long[set.n];
    for (int j = 0; j < tagged.length; j++) {
      tagged[j] = ((long) (Words.getIntLe(keys, 4 * j) >>> 1) << 17) | j;
    }
    long[] sorted = sortedByByte(sortedByByte(tagged, 32), 40);
    for (int i = 1; i < sorted.length; i++) {
      if (sorted[i - 1] > sorted[i]) {
        moveDown(sorted, i);
      }
    }
    order = new int[set.n];
    for (int i = 0; i < order.length; i++) {
      order[i] = (int) sorted[i] & 0xffff;
    }
  }

  long[] apply(long[] vector) {
    long[] moved = new long[vector.length];
    for (int i = 0; i < order.length; i++) {
      PackedVectors.add(moved, i, set.width, PackedVectors.get(vector, order[i], set.width));
    }
    return moved;
  }

  long[] undo(long[] vector) {
    long[] moved = new long[vector.length];
    for (int i = 0; i < order.length; i++) {
      PackedVectors.add(moved, order[i], set.width, PackedVectors.get(vector, i, set.width));
    }
    return moved;
  }

  private static long[] sortedByByte(long[] values, int shift) {
    int[] places = new int[256];
    for (long value : values) {
      places[(int) (value >> shift) & 0xff]++;
    }
    for (int i = 0, start = 0; i < places.length; i++) {
      start += places[i];
      places[i] = start - places[i];
    }
    long[] sorted = new long[values.length];
    for (long value : values) {
      sorted[places[(int) (value >> shift) & 0xff]++] = value;
    }
    return sorted;
  }

  private static void moveDown(long[] values, int from) {
    long moving = values[from];
    int place = from;
    for (; place > 0 && values[place - 1] > moving; place--) {
      values[place] = values[place - 1];
    }
    values[place] = moving;
  }
}
