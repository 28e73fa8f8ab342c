package org.flexipq.mceliece;

import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.SortingNetwork;

/**
 * A secret permutation P. Using P[j] as an index would leak it, so it is applied by a sorting
 * network.
 */
final class Permutation implements AutoCloseable {
  private static final int INDEX_BITS = BinaryField.MAX_DEGREE;

  private final int[] images;

  private Permutation(int[] images) {
    this.images = images;
  }

  /**
   * Draws a permutation by sorting the indices by keys of 50 random bits. Equal keys keep their
   * order. That bias occurs at most once in 2^25 draws, since there are under 2^25 pairs of keys.
   */
  static Permutation random(int size, SecureRandom random) {
    byte[] bytes = new byte[Long.BYTES * size];
    random.nextBytes(bytes);
    int[] images = indicesSortedBy(size, i -> Words.getLongLe(bytes, 8 * i) >>> (INDEX_BITS + 1));
    Secret.wipe(bytes);
    return new Permutation(images);
  }

  static Permutation decode(byte[] encoding, int size) throws InvalidKeySpecException {
    if (encoding.length != Integer.BYTES + BitOrder.size(size, width(size))
        || Words.getIntLe(encoding, 0) != size) {
      throw new InvalidKeySpecException("its permutation does not have " + size + " entries");
    }
    int[] images = BitOrder.LSB_FIRST.unpack(encoding, Integer.BYTES, size, width(size));
    long[] sorted = new long[size];
    Arrays.setAll(sorted, i -> images[i]);
    SortingNetwork.sort(sorted);
    if (!Arrays.equals(sorted, LongStream.range(0, size).toArray())) {
      Secret.wipe(images);
      throw new InvalidKeySpecException(
          "its permutation repeats an entry, or has one out of range");
    }
    return new Permutation(images);
  }

  byte[] encode() {
    byte[] head = new byte[Integer.BYTES];
    Words.putIntLe(head, 0, images.length);
    byte[] entries = BitOrder.LSB_FIRST.pack(images, width(images.length));
    byte[] encoding = Bytes.concat(head, entries);
    Secret.wipe(entries);
    return encoding;
  }

  /** Returns P[0], P[1] and so on. The array is not a copy. */
  int[] images() {
    return images;
  }

  /** Returns the vector whose bit P[j] is bit j of the argument. */
  long[] scatter(long[] bits) {
    long[] tagged = new long[images.length];
    Arrays.setAll(tagged, j -> 2L * images[j] - Bits.mask(bits, j));
    SortingNetwork.sort(tagged);
    long[] moved = new long[bits.length];
    for (int j = 0; j < tagged.length; j++) {
      moved[j >> 6] |= (tagged[j] & 1) << j;
    }
    Secret.wipe(tagged);
    return moved;
  }

  /** Makes row P[j] the new row j. */
  void gatherRows(BitMatrix matrix) {
    int[] inverse = indicesSortedBy(images.length, j -> images[j]);
    long[] places = new long[images.length];
    Arrays.setAll(places, row -> inverse[row]);
    Secret.wipe(inverse);
    SortingNetwork.run(
        places.length,
        (low, high) -> matrix.swapRowsIf(SortingNetwork.order(places, low, high), low, high));
  }

  @Override
  public void close() {
    Secret.wipe(images);
  }

  private static int[] indicesSortedBy(int size, IntToLongFunction key) {
    long[] tagged = new long[size];
    Arrays.setAll(tagged, i -> (key.applyAsLong(i) << INDEX_BITS) | i);
    SortingNetwork.sort(tagged);
    int[] indices = new int[size];
    Arrays.setAll(indices, i -> (int) tagged[i] & ((1 << INDEX_BITS) - 1));
    Secret.wipe(tagged);
    return indices;
  }

  private static int width(int size) {
    return size <= 1 << Byte.SIZE ? Byte.SIZE : Short.SIZE;
  }
}
