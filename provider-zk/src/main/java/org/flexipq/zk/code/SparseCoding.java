package org.flexipq.zk.code;

import java.io.ByteArrayOutputStream;
import java.util.BitSet;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Bits;

/**
 * Encodes a vector of weight w that a response makes public. The length of the run of zeros before
 * each nonzero element is written in a Rice code: floor(length / 2^k) zero bits, a one, and the low
 * k bits of the length. Over GF(256), the nonzero elements follow.
 *
 * <p>That is about a byte longer than the vector's rank among all of weight w, and far faster to
 * read. Only vectors of weight w can be read, so this is also the verifier's check of the weight.
 */
final class SparseCoding {
  private SparseCoding() {}

  static int maxSize(CodeParameters set) {
    int k = riceBits(set);
    return BitOrder.size(set.w * (k + 1) + ((set.n - set.w) >> k), 1)
        + (set.width == 1 ? 0 : set.w);
  }

  static byte[] write(CodeParameters set, long[] vector) {
    int k = riceBits(set);
    long[] bits = new long[Bits.words(set.n * (k + 1)) + 1];
    ByteArrayOutputStream elements = new ByteArrayOutputStream();
    BitSet ones = BitSet.valueOf(vector);
    int at = 0;
    for (int next = 0, one; (one = ones.nextSetBit(next * set.width)) >= 0; ) {
      int position = one / set.width;
      int run = position - next;
      at += run >> k;
      long code = ((run & ((1L << k) - 1)) << 1) | 1;
      bits[at >> 6] |= code << at;
      bits[(at >> 6) + 1] |= (code >>> 1) >>> ~at;
      at += k + 1;
      elements.write(PackedVectors.get(vector, position, set.width));
      next = position + 1;
    }
    byte[] runs = PackedVectors.toBytes(bits, BitOrder.size(at, 1));
    return set.width == 1 ? runs : Bytes.concat(runs, elements.toByteArray());
  }

  static long[] read(CodeParameters set, CanonicalReader in) throws CanonicalReader.Malformed {
    int k = riceBits(set);
    int[] positions = new int[set.w];
    for (int i = 0, position = 0; i < set.w; i++, position++) {
      while (position < set.n && in.bit() == 0) {
        position += 1 << k;
      }
      for (int bit = 0; bit < k; bit++) {
        position += in.bit() << bit;
      }
      CanonicalReader.require(position < set.n, "a position is out of range");
      positions[i] = position;
    }
    in.endBits();
    long[] vector = new long[Bits.words(set.n * set.width)];
    for (int position : positions) {
      int element = set.width == 1 ? 1 : in.bytes(1)[0] & 0xff;
      CanonicalReader.require(element != 0, "a vector's weight is too low");
      PackedVectors.add(vector, position, set.width, element);
    }
    return vector;
  }

  private static int riceBits(CodeParameters set) {
    return set.width == 1 ? 3 : 0;
  }
}
