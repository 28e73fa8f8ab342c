package org.flexipq.crystals.mlkem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.flexipq.crystals.SlowRing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tuned arithmetic against the standard's definitions, on every input where those are few. */
class ArithmeticTest {
  private static final SlowRing RING = new SlowRing(Q);

  @Test
  void reduceIsExactOnItsWholeDomain() {
    int[] all = IntStream.range(1 - FieldLanes.REDUCE_LIMIT, FieldLanes.REDUCE_LIMIT).toArray();
    int[] expected = RING.reduced(all);

    FieldLanes.reduce(all);

    assertThat(all).isEqualTo(expected);
  }

  /**
   * The multiple of q that it takes off depends on the low 16 bits alone. All of those are tried.
   */
  @Test
  void montgomeryDividesByRWithinItsBound() {
    int limit = FieldLanes.MONTGOMERY_LIMIT;
    for (int start : new int[] {1 - limit, -(1 << 16), 0, limit - (1 << 16)}) {
      assertThat(IntStream.range(start, start + (1 << 16)).filter(x -> !isMontgomeryRight(x)))
          .isEmpty();
    }
  }

  @Test
  void compressAndDecompressRoundEveryValueAsTheStandardDoes() {
    for (int width = 1; width < 12; width++) {
      int d = width;
      int[] x = IntStream.range(0, Q).toArray();
      int[] y = IntStream.range(0, 1 << d).toArray();

      FieldLanes.compress(x, 0, Q, d);
      FieldLanes.decompress(y, d);

      assertThat(x).isEqualTo(table(Q, i -> (int) Math.round((double) (i << d) / Q) % (1 << d)));
      assertThat(y).isEqualTo(table(1 << d, i -> (int) Math.round((double) (Q * i) / (1 << d))));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void noiseCountsTheOnesOfEveryGroupOfBits(int eta) {
    int[] groups = IntStream.range(0, 1 << (2 * eta)).toArray();

    FieldLanes.subtractCounts(groups, eta);

    assertThat(groups)
        .isEqualTo(
            table(
                groups.length, b -> Integer.bitCount(b % (1 << eta)) - Integer.bitCount(b >> eta)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void theTransformGivesTheRemaindersOfEquation412(int polynomials) {
    int[] f = new SplittableRandom(polynomials).ints(polynomials * N, -Q, Q + 1).toArray();

    int[] fHat = NttLanes.forward(f).coefficients();

    assertThat(fHat)
        .isEqualTo(
            table(
                f.length,
                i -> {
                  int start = i - i % N;
                  return RING.evaluate(f, start + i % 2, start + N, 2, RING.root(17, i % N / 2, 7));
                }));
  }

  /** Values of the largest size, with random signs, come nearest to an overflow. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void productsAreThoseOfTheRingForRandomAndExtremeValues(int k) {
    SplittableRandom random = new SplittableRandom(k);
    for (int round = 0; round < 6; round++) {
      int[] vector =
          switch (round) {
            case 0 -> table(k * N, i -> Q);
            case 1, 2, 3 -> table(k * N, i -> random.nextBoolean() ? Q : -Q);
            default -> random.ints(k * N, 0, Q).toArray();
          };
      int[][] rows = new int[k + 1][];
      int[][] rowsHat = new int[k + 1][];
      for (int i = 0; i <= k; i++) {
        // The polynomial -1 - X has the largest transform: all of its coefficients are q - 1.
        rows[i] =
            i == 0 ? table(k * N, j -> j % N < 2 ? -1 : 0) : random.ints(k * N, 0, Q).toArray();
        rowsHat[i] = NttLanes.forward(rows[i]).coefficients();
      }
      MatrixLanes matrix =
          new MatrixLanes(
              k + 1, k, (i, j, entry) -> System.arraycopy(rowsHat[i], j * N, entry, 0, N));

      int[] product = RING.reduced(matrix.times(NttLanes.forward(vector)).inverse());

      for (int i = 0; i <= k; i++) {
        assertThat(Arrays.copyOfRange(product, i * N, (i + 1) * N))
            .isEqualTo(RING.dot(rows[i], vector));
      }
    }
  }

  private static boolean isMontgomeryRight(int x) {
    long result = FieldLanes.montgomery(x);
    return ((result << 16) - x) % Q == 0 && Math.abs(result) <= Math.abs(x) / 65536.0 + Q / 2.0;
  }

  private static int[] table(int length, IntUnaryOperator entry) {
    return IntStream.range(0, length).map(entry).toArray();
  }
}
