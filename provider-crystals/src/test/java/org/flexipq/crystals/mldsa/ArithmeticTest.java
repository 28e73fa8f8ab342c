package org.flexipq.crystals.mldsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.crystals.mldsa.MlDsaSet.Q;
import static org.flexipq.crystals.ring.NttSchedule.COLUMNS;
import static org.flexipq.crystals.ring.NttSchedule.N;
import static org.flexipq.crystals.ring.NttSchedule.ROWS;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flexipq.api.Registry;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.crystals.Keys;
import org.flexipq.crystals.SlowRing;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tuned arithmetic against the standard's definitions, on every input where those are few. */
class ArithmeticTest {
  private static final SlowRing RING = new SlowRing(Q);

  /** With a challenge of tau adjacent ones, a constant polynomial reaches beta and -beta. */
  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87"})
  void pairedSecretsAreSplitAgainAtBothBounds(String name) throws Exception {
    MlDsaSet set = (MlDsaSet) Registry.getParameterSet(name);
    int[] c = new int[N];
    Arrays.fill(c, 0, set.tau, 1);
    NttLanes cHat = new NttLanes(1).forward(c);
    int pairs = ShortSecret.pairs(set.k);
    for (int length : new int[] {set.k, set.l}) {
      for (int signs = 0; signs < 1 << length; signs += 3) {
        int[] s = new int[length * N];
        int[] expected = new int[s.length];
        for (int p = 0; p < length; p++) {
          Arrays.fill(s, p * N, (p + 1) * N, (signs >> p & 1) == 0 ? set.eta : -set.eta);
          int[] one = RING.dot(c, Arrays.copyOfRange(s, p * N, (p + 1) * N));
          System.arraycopy(one, 0, expected, p * N, N);
        }
        int[] product = new int[s.length];

        new ShortSecret(s).times(cHat, new NttLanes(pairs), new int[pairs * N], product);

        assertThat(RING.reduced(product)).isEqualTo(expected);
        assertThat(Arrays.stream(product).map(Math::abs).max()).hasValue(set.beta);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {(Q - 1) / 88, (Q - 1) / 32})
  void everyResidueIsDecomposedAndHintedAsInAlgorithms36And40(int gamma2) {
    RoundingLanes rounding = new RoundingLanes(gamma2);
    int m = (Q - 1) / (2 * gamma2);
    int[] all = IntStream.range(0, Q).toArray();
    int[] high = new int[Q];
    int[] low = new int[Q];

    rounding.highBits(all, high);
    rounding.lowBits(all, low);

    assertAll(
        Q,
        r -> {
          int r0 = centred(r, 2 * gamma2);
          boolean wraps = r - r0 == Q - 1;
          return high[r] == (wraps ? 0 : (r - r0) / (2 * gamma2))
              && low[r] == (wraps ? r0 - 1 : r0)
              && rounding.useHint(r) == Math.floorMod(high[r] + (low[r] > 0 ? 1 : -1), m);
        });
  }

  @Test
  void everyResidueIsSplitAsInAlgorithm35() {
    int[] r0 = IntStream.range(0, Q).toArray();
    int[] r1 = new int[Q];

    RoundingLanes.power2Round(r0, r1);

    assertAll(Q, r -> r0[r] == centred(r, 8192) && 8192 * r1[r] + r0[r] == r);
  }

  @ParameterizedTest
  @ValueSource(ints = {-Q, 0, Q})
  void reduceIsExactOnItsWholeDomain(int start) {
    int[] x = IntStream.range(start, start + Q).toArray();

    RoundingLanes.reduce(x);

    assertAll(Q, i -> x[i] == i);
  }

  @Test
  void theNormReachesItsBoundExactlyAtEitherSignAndAnyPosition() {
    for (int position = 0; position < N; position++) {
      for (int value : new int[] {-Q, -100, -99, 99, 100, Q}) {
        int[] x = new int[N];
        x[position] = value;

        assertThat(RoundingLanes.normReaches(x, 100)).isEqualTo(Math.abs(value) >= 100);
      }
    }
  }

  /** Rounding can only go wrong near a tie, and is least exact for the largest values. */
  @Test
  void doublesAreReducedExactlyAroundEveryKindOfTie() {
    SplittableRandom random = new SplittableRandom(1);
    long largestQuotient = (1L << 53) / Q - 2;
    assertAll(
        1_000_000,
        i -> {
          long quotient = i % 2 == 0 ? largestQuotient - i : random.nextLong(largestQuotient);
          long x = (quotient * Q + Q / 2 + random.nextInt(-3, 5)) * (i % 4 < 2 ? 1 : -1);
          double rest = NttLanes.reduce((double) x);
          return rest == Math.rint(rest)
              && (x - (long) rest) % Q == 0
              && Math.abs(rest) <= Q / 2 + 2;
        });
  }

  @Test
  void everyHalfByteGivesTheCoefficientOfAlgorithm15() {
    int[] forEta2 = IntStream.range(0, 15).toArray();
    int[] forEta4 = IntStream.range(0, 9).toArray();

    Sampling.coeffsFromHalfBytes(forEta2, 2);
    Sampling.coeffsFromHalfBytes(forEta4, 4);

    assertAll(15, b -> forEta2[b] == 2 - b % 5);
    assertAll(9, b -> forEta4[b] == 4 - b);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87"})
  void theChallengeIsThatOfThePlainShuffle(String name) throws Exception {
    MlDsaSet set = (MlDsaSet) Keys.set(name);
    for (int seed = 0; seed < 500; seed++) {
      byte[] rho = Samples.bytes(set.cTildeSize, seed);
      Sponge h = Sponge.shake(HashFunction.SHAKE256).absorb(rho);
      byte[] signs = h.squeeze(8);
      int[] expected = new int[N];
      for (int i = N - set.tau, sign = 0; i < N; ) {
        int j = Byte.toUnsignedInt(h.squeeze(1)[0]);
        if (j <= i) {
          expected[i++] = expected[j];
          expected[j] = 1 - 2 * (signs[sign / 8] >> (sign++ % 8) & 1);
        }
      }
      int[] c = new int[N];

      Sampling.sampleInBall(set, rho, c, 0);

      assertThat(c).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5, 6, 7, 8})
  void theTransformEvaluatesAtTheRootsOfEquation71(int polynomials) {
    int[] w = new SplittableRandom(polynomials).ints(polynomials * N, -Q, Q + 1).toArray();

    int[] wHat = transformed(w);

    assertAll(
        w.length,
        i -> wHat[i] == RING.evaluate(w, i - i % N, i - i % N + N, 1, RING.root(1753, i % N, 8)));
  }

  /**
   * The constant -1 has the largest transform, and a constant near q/2 strains the inverse most.
   */
  @Test
  void theLargestProductsAreThoseOfTheRing() {
    int size = MlDsaSet.LONGEST_VECTOR;
    SplittableRandom random = new SplittableRandom(1);
    int[][] rows = new int[size][];
    Arrays.setAll(rows, i -> i == 0 ? constants(size, -1) : random.ints(size * N, 0, Q).toArray());
    int[][] rowsHat = Arrays.stream(rows).map(ArithmeticTest::transformed).toArray(int[][]::new);
    MatrixLanes matrix =
        MatrixLanes.of(
            size, size, (i, j, entry) -> System.arraycopy(rowsHat[i], j * N, entry, 0, N));
    int[][] vectors = {
      constants(size, Q / 2 / size),
      random.ints(size * N, 0, 2).map(bit -> bit == 0 ? Q : -Q).toArray(),
      random.ints(size * N, -Q, Q).toArray()
    };
    for (int[] vector : vectors) {
      int[] product = new int[size * N];

      matrix.times(new NttLanes(size).forward(vector), new NttLanes(size)).inverse(product);

      for (int i = 0; i < size; i++) {
        assertThat(RING.reduced(Arrays.copyOfRange(product, i * N, (i + 1) * N)))
            .isEqualTo(RING.dot(rows[i], vector));
      }
    }
  }

  private static int[] constants(int polynomials, int value) {
    return IntStream.range(0, polynomials * N).map(i -> i % N == 0 ? value : 0).toArray();
  }

  /** Returns NTT(w) in the standard's order, in [0, q). */
  private static int[] transformed(int[] w) {
    NttLanes wHat = new NttLanes(w.length / N).forward(w);
    return IntStream.range(0, w.length)
        .map(i -> (int) wHat.row(i % ROWS)[i / N * COLUMNS + i % N / ROWS])
        .map(value -> Math.floorMod(value, Q))
        .toArray();
  }

  /** Returns r modulo alpha, in (-alpha/2, alpha/2]. */
  private static int centred(int r, int alpha) {
    return r % alpha > alpha / 2 ? r % alpha - alpha : r % alpha;
  }

  private static void assertAll(int count, IntPredicate isRight) {
    assertThat(IntStream.range(0, count).filter(isRight.negate()).findFirst()).isEmpty();
  }
}
