package org.flexipq.zk;

import java.util.Arrays;
import java.util.List;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;

/**
 * A public matrix that multiplies a vector of shared wires, by the method of the Four Russians. For
 * each group of five wires, it builds a table of all 32 sums. A row then adds one entry from each
 * group's table. Only the matrix decides which, so no secret decides an address.
 */
final class SlicedMatrix {
  private static final int GROUP = 5;

  /** The words for a group's sums, of two shares each. */
  private static final int TABLE = 2 << GROUP;

  /**
   * The words for 64 tables, or 320 columns. As it is a power of two, masking an index lets HotSpot
   * drop the range check.
   */
  static final int SCRATCH = 64 * TABLE;

  /** The words of each row in turn. */
  private final long[] rows;

  private final int height;
  private final int columns;
  private final int groups;
  private final char[] picks;

  SlicedMatrix(List<long[]> rows, int columns) {
    this.rows = rows.stream().flatMapToLong(Arrays::stream).toArray();
    height = rows.size();
    this.columns = columns;
    groups = (columns + GROUP - 1) / GROUP;
    picks = new char[rows.size() * groups];
    for (int i = 0; i < picks.length; i++) {
      int first = i % groups * GROUP;
      int pick = 0;
      for (int j = 0; j < Math.min(GROUP, columns - first); j++) {
        pick -= (int) Bits.mask(rows.get(i / groups), first + j) << j;
      }
      picks[i] = (char) (i % groups * TABLE + 2 * pick);
    }
  }

  /**
   * Sets out = M in. The tables serve two shares. The third, if it is needed, is their XOR with the
   * plain product, which is the same in all lanes and so is computed once.
   */
  void multiply(Parties parties, long[] in, long[] out, long[] scratch) {
    for (int column = 0; column < columns; column++) {
      extend(
          scratch,
          column / GROUP * TABLE,
          2 << (column % GROUP),
          in[Parties.SHARES * column],
          in[Parties.SHARES * column + 1]);
    }
    for (int row = 0; row < height; row++) {
      pick(scratch, row, out);
    }
    if (parties.knowAllShares()) {
      completeShares(in, out);
    }
  }

  /** Sets out = M in, for plain vectors of bits. Each bit is the parity of a row AND the vector. */
  void multiply(long[] in, long[] out) {
    int words = Bits.words(columns);
    for (int first = 0; first < height; first += Long.SIZE) {
      long bits = 0;
      for (int row = first; row < Math.min(height, first + Long.SIZE); row++) {
        bits |= (Long.bitCount(Bits.sumMasked(rows, row * words, in)) & 1L) << row;
      }
      out[first >> 6] = bits;
    }
  }

  /** Doubles a table by one more wire. Its first entry stays zero. */
  private static void extend(long[] tables, int start, int size, long first, long second) {
    for (int i = start; i < start + size; i += 2) {
      tables[i + size] = tables[i] ^ first;
      tables[i + size + 1] = tables[i + 1] ^ second;
    }
  }

  private void pick(long[] tables, int row, long[] out) {
    long first = 0;
    long second = 0;
    int mask = tables.length - 1;
    for (int i = row * groups, end = i + groups; i < end; i++) {
      first ^= tables[picks[i] & mask];
      second ^= tables[(picks[i] + 1) & mask];
    }
    out[Parties.SHARES * row] = first;
    out[Parties.SHARES * row + 1] = second;
  }

  private void completeShares(long[] in, long[] out) {
    long[] plain = new long[Bits.words(columns)];
    for (int column = 0, at = 0; column < columns; column++, at += Parties.SHARES) {
      plain[column >> 6] |= ((in[at] ^ in[at + 1] ^ in[at + 2]) & 1) << column;
    }
    long[] product = new long[Bits.words(height)];
    multiply(plain, product);
    for (int row = 0, at = 0; row < height; row++, at += Parties.SHARES) {
      out[at + 2] = out[at] ^ out[at + 1] ^ Bits.mask(product, row);
    }
    Secret.wipe(plain, product);
  }
}
