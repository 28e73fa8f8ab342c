package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;

/**
 * A vector over a {@link BinaryField}, bit-sliced. A block holds 64 elements, and its word i, or
 * <i>plane</i> i, holds bit i of each. It also serves as a polynomial, with the constant term
 * first.
 *
 * <p>Indices are public, and values may be secret. Methods change this vector. A vector given as an
 * argument must be at least as long, and only {@link #swapIf} changes it.
 */
final class SlicedVector implements AutoCloseable {
  /**
   * The planes in a block, of which those from m on are zero. HotSpot unrolls loops of a fixed
   * count.
   */
  private static final int PLANES = BinaryField.MAX_DEGREE;

  private final BinaryField field;
  private final long[][] blocks;

  /** The planes of 64 products before their reduction. Zero between calls. */
  private final long[] wide = new long[2 * PLANES];

  private final long[] constant = new long[PLANES];

  /** Makes a vector of zeros. The length is rounded up to whole blocks. */
  SlicedVector(BinaryField field, int length) {
    this.field = field;
    blocks = new long[Bits.words(length)][];
    Arrays.setAll(blocks, unused -> new long[PLANES]);
  }

  /** Returns the vector of the first {@code length} values. */
  static SlicedVector of(BinaryField field, int[] values, int length) {
    SlicedVector vector = new SlicedVector(field, length);
    for (int i = 0; i < length; i++) {
      vector.add(i, values[i]);
    }
    return vector;
  }

  /** Returns the values of a polynomial at the first {@code count} points, by Horner's rule. */
  static SlicedVector evaluate(int[] polynomial, SlicedVector points, int count) {
    SlicedVector values = new SlicedVector(points.field, count);
    for (int i = polynomial.length - 1; i >= 0; i--) {
      values.multiply(points);
      values.addToAll(polynomial[i]);
    }
    return values;
  }

  SlicedVector copy() {
    SlicedVector copy = new SlicedVector(field, Long.SIZE * blocks.length);
    copy.assign(this);
    return copy;
  }

  void assign(SlicedVector other) {
    for (int b = 0; b < blocks.length; b++) {
      System.arraycopy(other.blocks[b], 0, blocks[b], 0, PLANES);
    }
  }

  int get(int index) {
    long[] block = blocks[index >> 6];
    int value = 0;
    for (int i = 0; i < PLANES; i++) {
      value |= (int) ((block[i] >>> index) & 1) << i;
    }
    return value;
  }

  /** Returns one bit of each of a block's elements. */
  long plane(int block, int bit) {
    return blocks[block][bit];
  }

  void add(int index, int value) {
    long[] block = blocks[index >> 6];
    for (int i = 0; i < PLANES; i++) {
      block[i] ^= (long) ((value >> i) & 1) << index;
    }
  }

  void addToAll(int value) {
    spread(value);
    for (long[] block : blocks) {
      for (int i = 0; i < PLANES; i++) {
        block[i] ^= constant[i];
      }
    }
  }

  /** Multiplies element by element. */
  void multiply(SlicedVector other) {
    for (int b = 0; b < blocks.length; b++) {
      accumulate(blocks[b], other.blocks[b]);
      reduceInto(blocks[b]);
    }
  }

  /** Sets this = own * this + theirs * other. */
  void combine(int own, int theirs, SlicedVector other) {
    for (int b = 0; b < blocks.length; b++) {
      accumulate(blocks[b], spread(own));
      accumulate(other.blocks[b], spread(theirs));
      reduceInto(blocks[b]);
    }
  }

  /** Adds each of the vectors, times its factor. */
  void addMultiples(int[] factors, SlicedVector... vectors) {
    for (int b = 0; b < blocks.length; b++) {
      System.arraycopy(blocks[b], 0, wide, 0, PLANES);
      for (int i = 0; i < vectors.length; i++) {
        accumulate(vectors[i].blocks[b], spread(factors[i]));
      }
      reduceInto(blocks[b]);
    }
  }

  /** Inverts each nonzero element, by raising it to the power 2^m - 2. */
  void invert() {
    try (SlicedVector base = copy()) {
      for (int i = 2; i < field.m; i++) {
        multiply(this);
        multiply(base);
      }
      multiply(this);
    }
  }

  /** Returns the sum of the products, and leaves this vector as it is. */
  int dot(SlicedVector other) {
    for (int b = 0; b < blocks.length; b++) {
      accumulate(blocks[b], other.blocks[b]);
    }
    reduceInto(constant);
    return sum(constant);
  }

  int sum() {
    int sum = 0;
    for (long[] block : blocks) {
      sum ^= sum(block);
    }
    return sum;
  }

  /** Clears element j wherever bit j of the argument is 0. */
  void keep(long[] bits) {
    for (int b = 0; b < blocks.length; b++) {
      for (int i = 0; i < PLANES; i++) {
        blocks[b][i] &= bits[b];
      }
    }
  }

  /** Returns a bit for each element that is zero. */
  long[] zeros() {
    long[] zeros = new long[blocks.length];
    for (int b = 0; b < blocks.length; b++) {
      zeros[b] = -1;
      for (long plane : blocks[b]) {
        zeros[b] &= ~plane;
      }
    }
    return zeros;
  }

  /** Multiplies by X. */
  void shiftUp() {
    for (int b = blocks.length - 1; b >= 0; b--) {
      for (int i = 0; i < PLANES; i++) {
        blocks[b][i] = (blocks[b][i] << 1) | (b > 0 ? blocks[b - 1][i] >>> 63 : 0);
      }
    }
  }

  /** Divides by X. */
  void shiftDown() {
    for (int b = 0; b < blocks.length; b++) {
      for (int i = 0; i < PLANES; i++) {
        blocks[b][i] = (blocks[b][i] >>> 1) | (b + 1 < blocks.length ? blocks[b + 1][i] << 63 : 0);
      }
    }
  }

  /** Exchanges both vectors if the mask is set. */
  void swapIf(int mask, SlicedVector other) {
    for (int b = 0; b < blocks.length; b++) {
      for (int i = 0; i < PLANES; i++) {
        long difference = (blocks[b][i] ^ other.blocks[b][i]) & mask;
        blocks[b][i] ^= difference;
        other.blocks[b][i] ^= difference;
      }
    }
  }

  /** Makes all elements zero. */
  @Override
  public void close() {
    Secret.wipe(blocks);
    Secret.wipe(constant);
  }

  private static int sum(long[] block) {
    int sum = 0;
    for (int i = 0; i < PLANES; i++) {
      sum |= (Long.bitCount(block[i]) & 1) << i;
    }
    return sum;
  }

  private long[] spread(int value) {
    for (int i = 0; i < PLANES; i++) {
      constant[i] = ConstantTime.bit(value, i);
    }
    return constant;
  }

  /** Adds 64 products to {@link #wide}, not yet reduced. */
  private void accumulate(long[] a, long[] b) {
    for (int i = 0; i < field.m; i++) {
      long plane = a[i];
      for (int j = 0; j < PLANES; j++) {
        wide[i + j] ^= plane & b[j];
      }
    }
  }

  /** Reduces {@link #wide} modulo the field's polynomial into a block, and clears it. */
  private void reduceInto(long[] block) {
    int m = field.m;
    for (int i = m - 2; i >= 0; i--) {
      long plane = wide[m + i];
      wide[m + i] = 0;
      for (int tap : field.taps) {
        wide[i + tap] ^= plane;
      }
    }
    for (int i = 0; i < PLANES; i++) {
      block[i] = wide[i];
      wide[i] = 0;
    }
  }
}
