package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.FieldLanes.R;
import static org.flexipq.crystals.mlkem.FieldLanes.montgomery;
import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.ring.NttSchedule.COLUMNS;
import static org.flexipq.crystals.ring.NttSchedule.ROWS;

import org.flexipq.api.internal.Secret;
import org.flexipq.crystals.ring.Entries;

/**
 * A matrix of transformed polynomials, laid out for products with vectors. It is safe to share
 * between threads.
 *
 * <p>A product is the sum, over j, of the matrix's column j times polynomial j of the vector. Each
 * column is stored as a vector, in the four rows of {@link NttLanes}. Polynomial j is repeated to
 * the same length, so each loop runs over a whole column.
 *
 * <p>Nothing is reduced until the end. Entries are below 2^12 and the vector's values below 2^15,
 * so the 2k products in a sum stay below 2^30.
 */
final class MatrixLanes {
  /** R^2, which cancels the 1 / R of two of Montgomery's reductions. */
  private static final int R_SQUARED = R * R % Q;

  private final int height;
  private final int[][][] columns;

  /** Takes entries whose coefficients are in [0, q). */
  MatrixLanes(int height, int width, Entries entries) {
    this.height = height;
    columns = new int[width][][];
    int[] entry = new int[Entries.ROOM];
    for (int j = 0; j < width; j++) {
      columns[j] = NttLanes.newRows(height);
      for (int i = 0; i < height; i++) {
        entries.get(i, j, entry);
        NttLanes.deal(entry, COLUMNS, columns[j], i * COLUMNS);
      }
    }
    Secret.wipe(entry);
  }

  /**
   * Returns the product with a vector, with absolute values below q. The vector may have more
   * polynomials than the matrix has columns, and those are ignored. Polynomials are multiplied as
   * in algorithms 11 and 12:
   *
   * <pre>
   * (a0 + a1 X) (b0 + b1 X) = (a0 b0 + a1 b1 gamma) + (a0 b1 + a1 b0) X
   * </pre>
   */
  NttLanes times(NttLanes vector) {
    NttLanes product = new NttLanes(height);
    int[] b0 = product.spareRow(0);
    int[] b1 = product.spareRow(1);
    int[] timesGamma = vector.spareRow(0);
    for (int r = 0; r < ROWS; r += 2) {
      multiplyByGamma(vector.row(r + 1), r == 0 ? 1 : -1, timesGamma);
      for (int j = 0; j < columns.length; j++) {
        int[] a0 = columns[j][r];
        int[] a1 = columns[j][r + 1];
        repeat(vector.row(r), j, b0);
        repeat(vector.row(r + 1), j, b1);
        addProducts(product.row(r + 1), a0, b1, a1, b0);
        repeat(timesGamma, j, b1); // From here on, b1 holds b1 gamma.
        addProducts(product.row(r), a0, b0, a1, b1);
      }
    }
    for (int r = 0; r < ROWS; r++) {
      reduceSums(product.row(r));
    }
    return product;
  }

  /** Returns the product with a vector of small constant polynomials. It is not reduced. */
  NttLanes timesConstants(int[] constants) {
    NttLanes sum = new NttLanes(height);
    for (int j = 0; j < columns.length; j++) {
      for (int r = 0; r < ROWS; r++) {
        addMultiple(sum.row(r), constants[j], columns[j][r]);
      }
    }
    return sum;
  }

  void wipe() {
    for (int[][] column : columns) {
      Secret.wipe(column);
    }
  }

  /** Fills the target with copies of the part of a row that belongs to polynomial j. */
  private static void repeat(int[] row, int j, int[] target) {
    for (int offset = 0; offset < target.length; offset += COLUMNS) {
      System.arraycopy(row, j * COLUMNS, target, offset, COLUMNS);
    }
  }

  private static void addMultiple(int[] sum, int factor, int[] x) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * x[i];
    }
  }

  private static void addProducts(int[] sum, int[] a, int[] b, int[] c, int[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += a[i] * b[i] + c[i] * d[i];
    }
  }

  private static void multiplyByGamma(int[] x, int sign, int[] product) {
    int[] gammas = NttLanes.GAMMAS;
    for (int i = 0; i < x.length; i++) {
      product[i] = montgomery(x[i] * gammas[i] * sign);
    }
  }

  private static void reduceSums(int[] x) {
    for (int i = 0; i < x.length; i++) {
      x[i] = montgomery(montgomery(x[i]) * R_SQUARED);
    }
  }
}
