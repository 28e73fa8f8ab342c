package org.flexipq.mceliece;

import java.security.SecureRandom;
import java.util.Optional;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Bits;

/**
 * The secret maps that hide the code in the original scheme: an invertible matrix S, kept as its
 * inverse, and a permutation P2 of the columns.
 */
record Scrambler(BitMatrix sInverse, Permutation p2) implements AutoCloseable {
  static Scrambler random(int n, int k, SecureRandom random, Progress progress) {
    BitMatrix matrix = new BitMatrix(k, k);
    byte[] row = new byte[BitOrder.size(k, 1)];
    while (true) {
      progress.report(0, 1);
      for (int i = 0; i < k; i++) {
        random.nextBytes(row);
        matrix.setRow(i, Bits.fromBytes(row, 0, row.length, k));
      }
      Secret.wipe(row);
      try (BitMatrix trial = matrix.rows(0, k)) {
        if (trial.divideByTop()) {
          return new Scrambler(matrix, Permutation.random(n, random));
        }
      }
    }
  }

  /**
   * Returns G, whose column j is column P2[j] of S (R | I). Returns nothing if the stored inverse
   * of S is singular.
   */
  Optional<BitMatrix> generator(SystematicCode code) {
    int k = sInverse.rows;
    int n = code.n();
    // Stack the transposes of 1 / S, R and I. Dividing by the top square leaves that of S (R | I).
    BitMatrix columns;
    try (BitMatrix stack = new BitMatrix(k + n, k)) {
      sInverse.transposeInto(stack, 0);
      code.r().transposeInto(stack, k);
      for (int i = 0; i < k; i++) {
        stack.setWord(n + i, i >> 6, 1L << i);
      }
      if (!stack.divideByTop()) {
        return Optional.empty();
      }
      columns = stack.rows(k, n);
    }
    try (columns) {
      p2.gatherRows(columns);
      return Optional.of(columns.transposed());
    }
  }

  @Override
  public void close() {
    sInverse.close();
    p2.close();
  }
}
