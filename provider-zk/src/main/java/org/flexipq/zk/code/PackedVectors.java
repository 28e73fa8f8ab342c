package org.flexipq.zk.code;

import org.flexipq.core.math.Bits;

/** Vectors of elements of 1 or 8 bits, packed as {@link Bits}. */
final class PackedVectors {
  private PackedVectors() {}

  static int get(long[] vector, int index, int width) {
    int bit = index * width;
    return (int) (vector[bit >> 6] >>> bit) & ((1 << width) - 1);
  }

  static void add(long[] vector, int index, int width, int element) {
    int bit = index * width;
    vector[bit >> 6] ^= (long) element << bit;
  }

  static long[] sum(long[] a, long[] b) {
    long[] sum = a.clone();
    Bits.add(sum, b);
    return sum;
  }

  static byte[] toBytes(long[] vector, int size) {
    byte[] bytes = new byte[size];
    Bits.toBytes(vector, bytes, 0, size);
    return bytes;
  }
}
