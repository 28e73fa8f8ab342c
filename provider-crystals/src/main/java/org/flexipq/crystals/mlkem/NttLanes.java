package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.FieldLanes.R;
import static org.flexipq.crystals.mlkem.FieldLanes.montgomery;
import static org.flexipq.crystals.mlkem.MlKemSet.LARGEST_K;
import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.ring.NttSchedule.COLUMNS;
import static org.flexipq.crystals.ring.NttSchedule.FIRST;
import static org.flexipq.crystals.ring.NttSchedule.N;
import static org.flexipq.crystals.ring.NttSchedule.PASSES;
import static org.flexipq.crystals.ring.NttSchedule.ROWS;
import static org.flexipq.crystals.ring.NttSchedule.SECOND_HIGH;
import static org.flexipq.crystals.ring.NttSchedule.SECOND_LOW;

import org.flexipq.api.internal.Secret;
import org.flexipq.crystals.ring.NttSchedule;
import org.flexipq.crystals.ring.VectorLanes;

/**
 * A transformed vector, and the transforms to it and from it (algorithms 9 and 10). It is kept in
 * four rows, as {@link NttSchedule} explains. ML-KEM has seven layers, so the last pass has only
 * its first. Closing the vector wipes it.
 *
 * <p>Only products are reduced, and the factors are below q/2. These bounds on absolute values keep
 * every product within {@link FieldLanes#MONTGOMERY_LIMIT}:
 *
 * <ul>
 *   <li>A forward layer takes a bound B to B + B q / 2^17 + q / 2. From q, seven end below 2^15.
 *   <li>An inverse layer at most doubles the bound. From q, seven end below 2^19, and the final
 *       scaling ends below 2^14.
 * </ul>
 */
final class NttLanes implements AutoCloseable {
  private static final int ZETA = 17;
  private static final int LAYERS = 7;

  /** Encryption has a vector of k + 1 polynomials. */
  private static final int LONGEST = LARGEST_K + 1;

  private static final int[][][] FORWARD = NttSchedule.factors(Q, ZETA, LAYERS, R, LONGEST);

  private static final int[][][] INVERSE =
      NttSchedule.factors(Q, NttSchedule.inverse(ZETA, Q), LAYERS, R, LONGEST);

  /** R / 128, since each inverse layer doubles the values. */
  private static final int FINAL_SCALE =
      NttSchedule.centred((long) R * NttSchedule.inverse(1 << LAYERS, Q), Q);

  /**
   * R gamma for each column, where rows 0 and 1 hold a remainder modulo X^2 - gamma. Rows 2 and 3
   * hold one modulo X^2 + gamma.
   */
  static final int[] GAMMAS = FORWARD[PASSES - 1][FIRST];

  private final int polynomials;
  private int[][] rows;
  private int[][] spare;

  /** Makes a vector of zeros. */
  NttLanes(int polynomials) {
    this.polynomials = polynomials;
    rows = newRows(polynomials);
    spare = newRows(polynomials);
  }

  static int[][] newRows(int polynomials) {
    int length = polynomials * COLUMNS;
    return new int[][] {new int[length], new int[length], new int[length], new int[length]};
  }

  /** Algorithm 9, NTT, on each polynomial. The absolute values of the input are at most q. */
  static NttLanes forward(int[] f) {
    NttLanes fHat = new NttLanes(f.length / N);
    fHat.load(f);
    for (int pass = 0; pass < PASSES - 1; pass++) {
      int[][] rows = fHat.rows;
      butterflies(rows[0], rows[2], FORWARD[pass][FIRST]);
      butterflies(rows[1], rows[3], FORWARD[pass][FIRST]);
      butterflies(rows[0], rows[1], FORWARD[pass][SECOND_LOW]);
      butterflies(rows[2], rows[3], FORWARD[pass][SECOND_HIGH]);
      fHat.toNextPass();
    }
    butterflies(fHat.rows[0], fHat.rows[2], FORWARD[PASSES - 1][FIRST]);
    butterflies(fHat.rows[1], fHat.rows[3], FORWARD[PASSES - 1][FIRST]);
    return fHat;
  }

  /**
   * Algorithm 10, NTT^-1, on each polynomial. It overwrites this vector, whose absolute values must
   * be at most q. The result is not reduced.
   */
  int[] inverse() {
    inverseButterflies(rows[0], rows[2], INVERSE[PASSES - 1][FIRST]);
    inverseButterflies(rows[1], rows[3], INVERSE[PASSES - 1][FIRST]);
    for (int pass = PASSES - 2; pass >= 0; pass--) {
      toPreviousPass();
      inverseButterflies(rows[0], rows[1], INVERSE[pass][SECOND_LOW]);
      inverseButterflies(rows[2], rows[3], INVERSE[pass][SECOND_HIGH]);
      inverseButterflies(rows[0], rows[2], INVERSE[pass][FIRST]);
      inverseButterflies(rows[1], rows[3], INVERSE[pass][FIRST]);
    }
    int[] f = store();
    FieldLanes.scale(f, FINAL_SCALE);
    return f;
  }

  /** Adds a vector of the same length. */
  void add(NttLanes other) {
    for (int r = 0; r < ROWS; r++) {
      VectorLanes.add(rows[r], other.rows[r]);
    }
  }

  /** Replaces this single polynomial x by (polynomial p of the vector) - x, in [0, q). */
  void subtractFrom(NttLanes vector, int p) {
    for (int r = 0; r < ROWS; r++) {
      for (int i = 0; i < COLUMNS; i++) {
        rows[r][i] = vector.rows[r][p * COLUMNS + i] - rows[r][i];
      }
      FieldLanes.reduce(rows[r]);
    }
  }

  /** Returns the transformed coefficients in the standard's order, in [0, q). */
  int[] coefficients() {
    int[] fHat = new int[polynomials * N];
    interleave(rows, 0, fHat);
    FieldLanes.reduce(fHat);
    return fHat;
  }

  int[] row(int r) {
    return rows[r];
  }

  /** Returns room of a row's length, which is free between transforms and is wiped at the end. */
  int[] spareRow(int r) {
    return spare[r];
  }

  @Override
  public void close() {
    Secret.wipe(rows);
    Secret.wipe(spare);
  }

  /** (x, y) becomes (x + z y, x - z y), where each factor is z R. */
  private static void butterflies(int[] x, int[] y, int[] factors) {
    for (int i = 0; i < x.length; i++) {
      int t = montgomery(y[i] * factors[i]);
      y[i] = x[i] - t;
      x[i] += t;
    }
  }

  /** (x, y) becomes (x + y, (x - y) / z), where each factor is R / z. */
  private static void inverseButterflies(int[] x, int[] y, int[] factors) {
    for (int i = 0; i < x.length; i++) {
      int difference = x[i] - y[i];
      x[i] += y[i];
      y[i] = montgomery(difference * factors[i]);
    }
  }

  /** Lays a vector out for pass 0. */
  private void load(int[] f) {
    int[] row0 = rows[0];
    int[] row1 = rows[1];
    int[] row2 = rows[2];
    int[] row3 = rows[3];
    for (int p = 0; p < polynomials; p++) {
      for (int i = p * N, column = p; i < p * N + COLUMNS; i++, column += polynomials) {
        row0[column] = f[i];
        row1[column] = f[i + COLUMNS];
        row2[column] = f[i + 2 * COLUMNS];
        row3[column] = f[i + 3 * COLUMNS];
      }
    }
  }

  /** Undoes {@link #load}. */
  private int[] store() {
    int[] f = new int[polynomials * N];
    int[] row0 = rows[0];
    int[] row1 = rows[1];
    int[] row2 = rows[2];
    int[] row3 = rows[3];
    for (int p = 0; p < polynomials; p++) {
      for (int i = p * N, column = p; i < p * N + COLUMNS; i++, column += polynomials) {
        f[i] = row0[column];
        f[i + COLUMNS] = row1[column];
        f[i + 2 * COLUMNS] = row2[column];
        f[i + 3 * COLUMNS] = row3[column];
      }
    }
    return f;
  }

  /** New row r takes quarter r of all the old rows. */
  private void toNextPass() {
    for (int r = 0; r < ROWS; r++) {
      interleave(rows, r * polynomials * COLUMNS / ROWS, spare[r]);
    }
    swapRows();
  }

  private void toPreviousPass() {
    for (int r = 0; r < ROWS; r++) {
      deal(rows[r], polynomials * COLUMNS / ROWS, spare, r * polynomials * COLUMNS / ROWS);
    }
    swapRows();
  }

  private void swapRows() {
    int[][] filled = spare;
    spare = rows;
    rows = filled;
  }

  /** Fills the target: target[4i + r] = rows[r][first + i]. */
  private static void interleave(int[][] rows, int first, int[] target) {
    int[] row0 = rows[0];
    int[] row1 = rows[1];
    int[] row2 = rows[2];
    int[] row3 = rows[3];
    for (int i = 0; i < target.length / ROWS; i++) {
      target[4 * i] = row0[first + i];
      target[4 * i + 1] = row1[first + i];
      target[4 * i + 2] = row2[first + i];
      target[4 * i + 3] = row3[first + i];
    }
  }

  /** Fills some columns: rows[r][first + i] = source[4i + r]. */
  static void deal(int[] source, int columns, int[][] rows, int first) {
    int[] row0 = rows[0];
    int[] row1 = rows[1];
    int[] row2 = rows[2];
    int[] row3 = rows[3];
    for (int i = 0; i < columns; i++) {
      row0[first + i] = source[4 * i];
      row1[first + i] = source[4 * i + 1];
      row2[first + i] = source[4 * i + 2];
      row3[first + i] = source[4 * i + 3];
    }
  }
}
