package org.flexipq.zk;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.Bits;

/** The matrices L_1 to L_r, the constants C_1 to C_r and the matrices K_0 to K_r of one LowMC. */
record LowMcConstants(List<BitMatrix> linear, List<long[]> constants, List<BitMatrix> keys) {
  static LowMcConstants generate(int n, int rounds) {
    GrainLfsr grain = new GrainLfsr();
    List<BitMatrix> linear = Stream.generate(() -> regular(grain, n)).limit(rounds).toList();
    List<long[]> constants = Stream.generate(() -> grain.next(n)).limit(rounds).toList();
    return new LowMcConstants(
        linear, constants, Stream.generate(() -> regular(grain, n)).limit(rounds + 1L).toList());
  }

  /**
   * Returns a cheaper, equivalent key schedule. A round key's bits that meet no S-box can be moved
   * back through the linear layer into the key before, and so on to the start. Each round then adds
   * only {@code sboxBits} bits.
   *
   * <p>The rows apply to the key followed by a 1, which brings in the round constants. The first n
   * rows give the initial key, and the others each round's bits in turn.
   */
  List<long[]> reducedKeySchedule(int sboxBits) {
    int n = keys.get(0).rows;
    Deque<List<long[]>> parts = new ArrayDeque<>();
    // Transposed, with a row for each bit of the key and one for the constant.
    BitMatrix carried = new BitMatrix(n + 1, n);
    for (int round = linear.size(); round > 0; round--) {
      BitMatrix stack = new BitMatrix(2 * n + 1, n);
      linear.get(round - 1).transposeInto(stack, 0);
      addRoundKey(round, carried);
      for (int row = 0; row <= n; row++) {
        stack.setRow(n + row, carried.row(row));
      }
      stack.divideByTop();
      BitMatrix moved = stack.rows(n, n + 1).transposed();
      parts.addFirst(IntStream.range(0, sboxBits).mapToObj(moved::row).toList());
      IntStream.range(0, sboxBits).forEach(row -> moved.setRow(row, new long[Bits.words(n + 1)]));
      carried = moved.transposed();
    }
    addRoundKey(0, carried);
    parts.addFirst(rowsOf(carried.transposed()));
    return parts.stream().flatMap(List::stream).toList();
  }

  static List<long[]> rowsOf(BitMatrix matrix) {
    return IntStream.range(0, matrix.rows).mapToObj(matrix::row).toList();
  }

  private void addRoundKey(int round, BitMatrix carried) {
    List<long[]> rows = new ArrayList<>(rowsOf(keys.get(round).transposed()));
    if (round > 0) {
      rows.add(constants.get(round - 1));
    }
    for (int row = 0; row < rows.size(); row++) {
      long[] sum = carried.row(row);
      Bits.add(sum, rows.get(row));
      carried.setRow(row, sum);
    }
  }

  private static BitMatrix regular(GrainLfsr grain, int n) {
    BitMatrix matrix = new BitMatrix(n, n);
    do {
      for (int row = 0; row < n; row++) {
        matrix.setRow(row, grain.next(n));
      }
    } while (!matrix.rows(0, n).divideByTop());
    return matrix;
  }
}
