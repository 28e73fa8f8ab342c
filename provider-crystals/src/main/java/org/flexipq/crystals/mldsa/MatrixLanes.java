package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.NttLanes.reduce;
import static org.flexipq.crystals.ring.NttSchedule.COLUMNS;
import static org.flexipq.crystals.ring.NttSchedule.N;
import static org.flexipq.crystals.ring.NttSchedule.ROWS;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.crystals.ring.Entries;

/**
 * A matrix of transformed polynomials, laid out for products with vectors. It is safe to share
 * between threads. A vector that is multiplied by the challenge is a matrix of one column.
 *
 * <p>A product is the sum, over j, of the matrix's column j times polynomial j of the vector. Each
 * column is stored as a vector, in the four rows of {@link NttLanes}. Polynomial j is repeated to
 * the same length, so each loop runs over a whole column.
 *
 * <p>Nothing is reduced until the end. Entries are below 2^23 and the vector's values below 2^26,
 * so a sum of up to eight products stays below 2^52.
 */
final class MatrixLanes {
  private final double[][][] columns;

  private MatrixLanes(double[][]... columns) {
    this.columns = columns;
  }

  /** Takes public entries that are transformed already, with coefficients in [0, q). */
  static MatrixLanes of(int height, int width, Entries entries) {
    double[][][] columns = new double[width][][];
    int[] entry = new int[Entries.ROOM];
    for (int j = 0; j < width; j++) {
      columns[j] = NttLanes.newRows(height);
      for (int i = 0; i < height; i++) {
        entries.get(i, j, entry);
        deal(entry, columns[j], i * COLUMNS);
      }
    }
    return new MatrixLanes(columns);
  }

  /** Returns the matrix whose one column is NTT(vector). */
  static MatrixLanes transformed(int[] vector) {
    double[][] column = new double[ROWS][];
    try (NttLanes vectorHat = new NttLanes(vector.length / N).forward(vector)) {
      for (int r = 0; r < ROWS; r++) {
        column[r] = vectorHat.row(r).clone();
        reduceAll(column[r]);
      }
    }
    return new MatrixLanes(column);
  }

  /** Returns the matrix [this | right], which shares its arrays with both. */
  MatrixLanes beside(MatrixLanes right) {
    double[][][] all = Arrays.copyOf(columns, columns.length + right.columns.length);
    System.arraycopy(right.columns, 0, all, columns.length, right.columns.length);
    return new MatrixLanes(all);
  }

  /**
   * Multiplies by a vector, coefficient by coefficient (algorithms 45 to 48).
   *
   * @param product another object, of this matrix's height, which takes the reduced result
   * @return the product
   */
  NttLanes times(NttLanes vector, NttLanes product) {
    double[] repeated = product.spareRow(0);
    for (int r = 0; r < ROWS; r++) {
      double[] sum = product.row(r);
      repeat(vector.row(r), 0, sum);
      multiply(sum, columns[0][r]);
      for (int j = 1; j < columns.length; j++) {
        repeat(vector.row(r), j, repeated);
        addProducts(sum, columns[j][r], repeated);
      }
      reduceAll(sum);
    }
    return product;
  }

  void wipe() {
    for (double[][] column : columns) {
      Secret.wipe(column);
    }
  }

  /** Puts coefficient 4m + r of an entry into row r, at column first + m. */
  private static void deal(int[] entry, double[][] rows, int first) {
    double[] row0 = rows[0];
    double[] row1 = rows[1];
    double[] row2 = rows[2];
    double[] row3 = rows[3];
    for (int m = 0; m < COLUMNS; m++) {
      row0[first + m] = entry[4 * m];
      row1[first + m] = entry[4 * m + 1];
      row2[first + m] = entry[4 * m + 2];
      row3[first + m] = entry[4 * m + 3];
    }
  }

  /** Fills the target with copies of the part of a row that belongs to polynomial j. */
  private static void repeat(double[] row, int j, double[] target) {
    for (int offset = 0; offset < target.length; offset += COLUMNS) {
      System.arraycopy(row, j * COLUMNS, target, offset, COLUMNS);
    }
  }

  private static void multiply(double[] x, double[] y) {
    for (int i = 0; i < x.length; i++) {
      x[i] *= y[i];
    }
  }

  private static void addProducts(double[] sum, double[] x, double[] y) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += x[i] * y[i];
    }
  }

  private static void reduceAll(double[] x) {
    for (int i = 0; i < x.length; i++) {
      x[i] = reduce(x[i]);
    }
  }
}
