package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.LONGEST_VECTOR;
import static org.flexipq.crystals.mldsa.MlDsaSet.Q;
import static org.flexipq.crystals.ring.NttSchedule.COLUMNS;
import static org.flexipq.crystals.ring.NttSchedule.FIRST;
import static org.flexipq.crystals.ring.NttSchedule.N;
import static org.flexipq.crystals.ring.NttSchedule.PASSES;
import static org.flexipq.crystals.ring.NttSchedule.ROWS;
import static org.flexipq.crystals.ring.NttSchedule.SECOND_HIGH;
import static org.flexipq.crystals.ring.NttSchedule.SECOND_LOW;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.crystals.ring.NttSchedule;

/**
 * Room for a transformed vector, and the transforms to it and from it (algorithms 41 and 42). It is
 * kept in four rows, as {@link NttSchedule} explains. A signer uses the same room in every round.
 * Closing it wipes it.
 *
 * <p>The values are integers, but they are kept as doubles. A product modulo q needs 46 bits, and
 * HotSpot has fast SIMD code for products of doubles, and none for those of longs. Every sum and
 * product is an integer below 2^53, so it is exact. No value is ever subnormal, which is what makes
 * the time of these instructions vary.
 *
 * <p>Only products are reduced, and the factors are below 2^22. So the other operand must stay
 * below 2^31:
 *
 * <ul>
 *   <li>A forward layer adds about q/2 to the bound. From q, eight end below 2^26.
 *   <li>An inverse layer at most doubles the bound. From a reduced value, eight end below 2^30.
 * </ul>
 */
final class NttLanes implements AutoCloseable {
  private static final int ZETA = 1753;
  private static final int LAYERS = 8;

  private static final double[][][] FORWARD = factors(ZETA);
  private static final double[][][] INVERSE = factors(NttSchedule.inverse(ZETA, Q));

  /** 1 / 256, since each inverse layer doubles the values. */
  private static final double FINAL_SCALE = NttSchedule.centred(NttSchedule.inverse(N, Q), Q);

  /** Near 1.5 * 2^52, doubles are 1 apart. So adding this, and taking it off, rounds a value. */
  private static final double ROUNDER = 0x1.8p52;

  private final int polynomials;
  private double[][] rows;
  private double[][] spare;

  NttLanes(int polynomials) {
    this.polynomials = polynomials;
    rows = newRows(polynomials);
    spare = newRows(polynomials);
  }

  static double[][] newRows(int polynomials) {
    int length = polynomials * COLUMNS;
    return new double[][] {
      new double[length], new double[length], new double[length], new double[length]
    };
  }

  /**
   * Returns x modulo q, for |x| up to 2^53 - q. The result's absolute value is at most q/2 + 2, so
   * a remainder that is well below q/2 comes out as itself.
   */
  static double reduce(double x) {
    return x - Q * ((x * (1.0 / Q) + ROUNDER) - ROUNDER);
  }

  /**
   * Algorithm 41, NTT, on each polynomial of a vector of this length. Its absolute values are at
   * most q.
   *
   * @return this object, which now holds the result
   */
  NttLanes forward(int[] w) {
    load(w);
    for (int pass = 0; pass < PASSES; pass++) {
      if (pass > 0) {
        toNextPass();
      }
      butterflies(rows[0], rows[2], FORWARD[pass][FIRST]);
      butterflies(rows[1], rows[3], FORWARD[pass][FIRST]);
      butterflies(rows[0], rows[1], FORWARD[pass][SECOND_LOW]);
      butterflies(rows[2], rows[3], FORWARD[pass][SECOND_HIGH]);
    }
    return this;
  }

  /**
   * Algorithm 42, NTT^-1, on each polynomial. It overwrites this vector, which must have been
   * reduced, and fills w with {@linkplain #reduce reduced} values.
   */
  void inverse(int[] w) {
    for (int pass = PASSES - 1; pass >= 0; pass--) {
      inverseButterflies(rows[0], rows[1], INVERSE[pass][SECOND_LOW]);
      inverseButterflies(rows[2], rows[3], INVERSE[pass][SECOND_HIGH]);
      inverseButterflies(rows[0], rows[2], INVERSE[pass][FIRST]);
      inverseButterflies(rows[1], rows[3], INVERSE[pass][FIRST]);
      if (pass > 0) {
        toPreviousPass();
      }
    }
    for (double[] row : rows) {
      scale(row);
    }
    store(w);
  }

  double[] row(int r) {
    return rows[r];
  }

  /** Returns room of a row's length, which is free between transforms and is wiped at the end. */
  double[] spareRow(int r) {
    return spare[r];
  }

  @Override
  public void close() {
    Secret.wipe(rows);
    Secret.wipe(spare);
  }

  /** (x, y) becomes (x + z y, x - z y). */
  private static void butterflies(double[] x, double[] y, double[] z) {
    for (int i = 0; i < x.length; i++) {
      double t = reduce(y[i] * z[i]);
      y[i] = x[i] - t;
      x[i] += t;
    }
  }

  /** (x, y) becomes (x + y, (x - y) / z). */
  private static void inverseButterflies(double[] x, double[] y, double[] zInverse) {
    for (int i = 0; i < x.length; i++) {
      double difference = x[i] - y[i];
      x[i] += y[i];
      y[i] = reduce(difference * zInverse[i]);
    }
  }

  private static void scale(double[] x) {
    for (int i = 0; i < x.length; i++) {
      x[i] = reduce(x[i] * FINAL_SCALE);
    }
  }

  /** Lays a vector out for pass 0. */
  private void load(int[] w) {
    double[] row0 = rows[0];
    double[] row1 = rows[1];
    double[] row2 = rows[2];
    double[] row3 = rows[3];
    for (int p = 0; p < polynomials; p++) {
      for (int i = p * N, column = p; i < p * N + COLUMNS; i++, column += polynomials) {
        row0[column] = w[i];
        row1[column] = w[i + COLUMNS];
        row2[column] = w[i + 2 * COLUMNS];
        row3[column] = w[i + 3 * COLUMNS];
      }
    }
  }

  /** Undoes {@link #load}. */
  private void store(int[] w) {
    double[] row0 = rows[0];
    double[] row1 = rows[1];
    double[] row2 = rows[2];
    double[] row3 = rows[3];
    for (int p = 0; p < polynomials; p++) {
      for (int i = p * N, column = p; i < p * N + COLUMNS; i++, column += polynomials) {
        w[i] = toInt(row0[column]);
        w[i + COLUMNS] = toInt(row1[column]);
        w[i + 2 * COLUMNS] = toInt(row2[column]);
        w[i + 3 * COLUMNS] = toInt(row3[column]);
      }
    }
  }

  /**
   * Converts a small integer. Once {@link #ROUNDER} is added, it is the double's lowest 32 bits. A
   * cast is slower, because it must test for overflow.
   */
  private static int toInt(double x) {
    return (int) Double.doubleToRawLongBits(x + ROUNDER);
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
      deal(rows[r], spare, r * polynomials * COLUMNS / ROWS);
    }
    swapRows();
  }

  private void swapRows() {
    double[][] filled = spare;
    spare = rows;
    rows = filled;
  }

  /** Fills the target: target[4i + r] = rows[r][first + i]. */
  private static void interleave(double[][] rows, int first, double[] target) {
    double[] row0 = rows[0];
    double[] row1 = rows[1];
    double[] row2 = rows[2];
    double[] row3 = rows[3];
    for (int i = 0; i < target.length / ROWS; i++) {
      target[4 * i] = row0[first + i];
      target[4 * i + 1] = row1[first + i];
      target[4 * i + 2] = row2[first + i];
      target[4 * i + 3] = row3[first + i];
    }
  }

  /** Undoes {@link #interleave}. */
  private static void deal(double[] source, double[][] rows, int first) {
    double[] row0 = rows[0];
    double[] row1 = rows[1];
    double[] row2 = rows[2];
    double[] row3 = rows[3];
    for (int i = 0; i < source.length / ROWS; i++) {
      row0[first + i] = source[4 * i];
      row1[first + i] = source[4 * i + 1];
      row2[first + i] = source[4 * i + 2];
      row3[first + i] = source[4 * i + 3];
    }
  }

  private static double[][][] factors(int zeta) {
    int[][][] integers = NttSchedule.factors(Q, zeta, LAYERS, 1, LONGEST_VECTOR);
    double[][][] factors = new double[PASSES][SECOND_HIGH + 1][];
    for (int pass = 0; pass < PASSES; pass++) {
      for (int step = FIRST; step <= SECOND_HIGH; step++) {
        factors[pass][step] = Arrays.stream(integers[pass][step]).asDoubleStream().toArray();
      }
    }
    return factors;
  }
}
