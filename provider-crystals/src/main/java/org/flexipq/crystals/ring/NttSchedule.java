package org.flexipq.crystals.ring;

import java.math.BigInteger;

/**
 * The order in which both schemes transform a whole vector, and the factors of each step.
 *
 * <p>The standards' transform has layers of butterflies, at distances 128, 64, and so on. In the
 * later layers, its inner loops are too short for HotSpot to turn into SIMD code. So we keep the
 * vector in four arrays, called rows, such that the partners of a butterfly are always in the same
 * column of two rows. A layer is then two plain loops over all columns, or <i>lanes</i>.
 *
 * <p>Write a coefficient's index in base 4 as (a b c d), and let p be the number of its polynomial.
 * A <i>pass</i> does the two layers that belong to one digit, and that digit chooses the row:
 *
 * <pre>
 * pass   distances   row   column, highest digit first
 *  0     128, 64      a    b c d p
 *  1      32, 16      b    c d p a
 *  2       8,  4      c    d p a b
 *  3       2,  1      d    p a b c
 * </pre>
 *
 * <p>The first layer of a pass joins rows 0 and 2, and rows 1 and 3. The second joins rows 0 and 1,
 * and rows 2 and 3. Between two passes, the column's highest digit becomes the row, and the old row
 * becomes the column's lowest digit. That move is the same each time (Pease's constant geometry).
 * After the last pass, coefficient 4m + r of polynomial p is in row r, at column 64p + m.
 *
 * <p>The standards number the blocks of butterflies from 1, straight through all layers, and block
 * i has the factor zeta^BitRev(i). The block depends only on the digits that are done. Those are
 * the column's lowest, so one table serves vectors of any length.
 */
public final class NttSchedule {
  /** The coefficients in a polynomial. */
  public static final int N = 256;

  public static final int ROWS = 4;

  /** The columns that one polynomial takes. */
  public static final int COLUMNS = N / ROWS;

  public static final int PASSES = 4;

  /** In a pass's factors, the index of those of its first layer. */
  public static final int FIRST = 0;

  /** The index of the factors of the second layer, for rows 0 and 1. */
  public static final int SECOND_LOW = 1;

  /** The index of the factors of the second layer, for rows 2 and 3. */
  public static final int SECOND_HIGH = 2;

  private NttSchedule() {}

  /**
   * Returns the factor of each butterfly, by pass, step and column. The inverse transform takes
   * those of 1 / zeta.
   *
   * @param layers 7 or 8. It is also the number of bits that BitRev reverses
   * @param scale multiplies every factor, as Montgomery's reduction needs
   * @param polynomials the length of the longest vector
   * @return values between -q/2 and q/2
   */
  public static int[][][] factors(int q, int zeta, int layers, int scale, int polynomials) {
    int[] ofBlock = new int[N];
    long power = scale;
    for (int exponent = 0; exponent < 1 << layers; exponent++) {
      ofBlock[Integer.reverse(exponent) >>> (Integer.SIZE - layers)] = centred(power, q);
      power = power * zeta % q;
    }
    int[][][] factors = new int[PASSES][SECOND_HIGH + 1][polynomials * COLUMNS];
    for (int pass = 0, blocks = 1; pass < PASSES; pass++, blocks *= ROWS) {
      for (int column = 0; column < polynomials * COLUMNS; column++) {
        int block = blocks + column % blocks;
        factors[pass][FIRST][column] = ofBlock[block];
        factors[pass][SECOND_LOW][column] = ofBlock[2 * block];
        factors[pass][SECOND_HIGH][column] = ofBlock[2 * block + 1];
      }
    }
    return factors;
  }

  /** Returns 1 / x modulo q, for a constant x. */
  public static int inverse(int x, int q) {
    return BigInteger.valueOf(x).modInverse(BigInteger.valueOf(q)).intValue();
  }

  /** Returns x modulo q, between -q/2 and q/2, for a constant x. */
  public static int centred(long x, int q) {
    return Math.floorMod(x + q / 2, q) - q / 2;
  }
}
