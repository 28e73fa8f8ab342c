package org.flexipq.core.math;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/**
 * A matrix over GF(2), stored in strips of 64 columns: entry (row, column) is bit column mod 64 of
 * {@code strips[column / 64][row]}. Operations on columns are therefore long, simple loops over the
 * rows, which HotSpot turns into SIMD code.
 */
public final class BitMatrix implements AutoCloseable {
  /** An encoding starts with the numbers of rows and of columns, in four bytes each. */
  private static final int HEAD = 8;

  /** The most rows or columns that an encoding may claim. */
  private static final int MAX_SIDE = 1 << 13;

  public final int rows;
  public final int columns;
  private final long[][] strips;

  public BitMatrix(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    strips = new long[Bits.words(columns)][rows];
  }

  /** Reads the sizes that an encoding claims, which must fit its length, and then its rows. */
  public static BitMatrix decode(byte[] encoding) throws InvalidKeySpecException {
    int rows = encoding.length < HEAD ? 0 : Words.getIntLe(encoding, 0);
    int columns = encoding.length < HEAD ? 0 : Words.getIntLe(encoding, 4);
    int rowSize = BitOrder.size(columns, 1);
    if (Math.min(rows, columns) < 1
        || Math.max(rows, columns) > MAX_SIDE
        || encoding.length != HEAD + rows * rowSize) {
      throw new InvalidKeySpecException("the sizes of its matrix do not fit its length");
    }
    BitMatrix matrix = new BitMatrix(rows, columns);
    for (int row = 0; row < rows; row++) {
      matrix.setRow(row, Bits.fromBytes(encoding, HEAD + row * rowSize, rowSize, columns));
    }
    return matrix;
  }

  public byte[] encode() {
    int rowSize = BitOrder.size(columns, 1);
    byte[] encoding = new byte[HEAD + rows * rowSize];
    Words.putIntLe(encoding, 0, rows);
    Words.putIntLe(encoding, 4, columns);
    for (int row = 0; row < rows; row++) {
      long[] bits = row(row);
      Bits.toBytes(bits, encoding, HEAD + row * rowSize, rowSize);
      Secret.wipe(bits);
    }
    return encoding;
  }

  /** Returns a copy of a row. */
  public long[] row(int row) {
    long[] bits = new long[strips.length];
    for (int s = 0; s < strips.length; s++) {
      bits[s] = strips[s][row];
    }
    return bits;
  }

  /** Copies the bits into a row, and wipes the caller's array. */
  public void setRow(int row, long[] bits) {
    for (int s = 0; s < strips.length; s++) {
      strips[s][row] = bits[s];
    }
    Secret.wipe(bits);
  }

  public void setWord(int row, int strip, long word) {
    strips[strip][row] = word;
  }

  /** Returns a copy with {@code count} rows from {@code first} on. Those past the end are zero. */
  public BitMatrix rows(int first, int count) {
    BitMatrix part = new BitMatrix(count, columns);
    for (int s = 0; s < strips.length; s++) {
      System.arraycopy(strips[s], first, part.strips[s], 0, Math.min(count, rows - first));
    }
    return part;
  }

  /** Returns v M, where M is this matrix and the row vector v starts at bit {@code from}. */
  public long[] leftMultiply(long[] bits, int from) {
    long[] masks = new long[rows];
    for (int row = 0; row < rows; row++) {
      masks[row] = Bits.mask(bits, from + row);
    }
    long[] product = new long[strips.length];
    for (int s = 0; s < strips.length; s++) {
      product[s] = Bits.sumMasked(strips[s], 0, masks);
    }
    Secret.wipe(masks);
    return product;
  }

  public BitMatrix transposed() {
    BitMatrix transposed = new BitMatrix(columns, rows);
    transposeInto(transposed, 0);
    return transposed;
  }

  /** Writes the columns as the target's rows, from {@code firstRow} on. */
  public void transposeInto(BitMatrix target, int firstRow) {
    long[] square = new long[Long.SIZE];
    for (int s = 0; s < strips.length; s++) {
      for (int row = 0; row < rows; row += Long.SIZE) {
        Arrays.fill(square, 0);
        System.arraycopy(strips[s], row, square, 0, Math.min(Long.SIZE, rows - row));
        Transposition.inPlace(square, 0);
        int count = Math.min(Long.SIZE, columns - Long.SIZE * s);
        System.arraycopy(square, 0, target.strips[row >> 6], firstRow + Long.SIZE * s, count);
      }
    }
    Secret.wipe(square);
  }

  public void swapRowsIf(long mask, int first, int second) {
    for (long[] strip : strips) {
      long difference = (strip[first] ^ strip[second]) & mask;
      strip[first] ^= difference;
      strip[second] ^= difference;
    }
  }

  /**
   * Multiplies this matrix from the right by the inverse of its top square, by Gauss-Jordan
   * elimination on the columns. If that square is singular, returns false and leaves the entries
   * undefined. The time reveals only whether, and at which column, it fails.
   */
  public boolean divideByTop() {
    long[] pivot = new long[rows];
    boolean regular = true;
    for (int p = 0; regular && p < columns; p++) {
      regular = choosePivot(p, pivot);
      for (int s = 0; s < strips.length; s++) {
        long others = strips[s][p] & (s == p >> 6 ? ~(1L << p) : -1);
        addMasked(strips[s], pivot, others, p);
      }
    }
    Secret.wipe(pivot);
    return regular;
  }

  @Override
  public void close() {
    Secret.wipe(strips);
  }

  /**
   * Makes entry (p, p) a one, if need be by adding the first later column that has a one in row p.
   * Then sets each word of {@code pivot} to all ones or zero, as that row's bit in column p. The
   * rows above p are skipped, since they are zero in these columns. Returns false if no column has
   * a one.
   */
  private boolean choosePivot(int p, long[] pivot) {
    long[] home = strips[p >> 6];
    long bit = 1L << p;
    long found = ConstantTime.nonZero(home[p] & bit);
    Arrays.fill(pivot, 0);
    for (int s = p >> 6; s < strips.length; s++) {
      long candidates = strips[s][p] & (s == p >> 6 ? -bit : -1) & ~found;
      found |= ConstantTime.nonZero(candidates);
      addMasked(pivot, strips[s], candidates & -candidates, p);
    }
    spreadColumn(home, pivot, p);
    return found != 0;
  }

  private static void spreadColumn(long[] home, long[] pivot, int p) {
    long bit = 1L << p;
    int toTop = 63 - (p & 63);
    for (int row = p; row < home.length; row++) {
      long word = home[row] ^ (ConstantTime.nonZero(pivot[row]) & bit);
      home[row] = word;
      pivot[row] = (word << toTop) >> 63;
    }
  }

  private static void addMasked(long[] target, long[] source, long mask, int from) {
    for (int row = from; row < target.length; row++) {
      target[row] ^= source[row] & mask;
    }
  }
}
