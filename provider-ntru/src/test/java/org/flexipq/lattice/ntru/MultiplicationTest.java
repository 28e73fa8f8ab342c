package org.flexipq.lattice.ntru;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MultiplicationTest {
  @ParameterizedTest
  @MethodSource("org.flexipq.lattice.ntru.NtruTest#sets")
  void allMethodsAgreeWithTheSchoolbook(NtruParameters set) {
    int[] largest = IntStream.generate(() -> set.q - 1).limit(set.n).toArray();
    int[] random = new Random(1).ints(set.n, 0, set.q).toArray();
    for (int[] a : List.of(largest, random)) {
      for (Weight weight : List.of(set.keyWeights.get(0), set.gWeight)) {
        int[] b = Sampler.random(set, List.of(weight), Samples.random(2)).factor(0);
        int[] expected = schoolbook(a, b, set.q);
        for (NtruMultiplication method : NtruMultiplication.values()) {
          assertThat(set.ring.multiplyTernary(a, b, weight.plus(), method)).isEqualTo(expected);
        }
      }
      assertThat(set.ring.multiply(a, largest)).isEqualTo(schoolbook(a, largest, set.q));
    }
  }

  /** The largest coefficients reach the bounds of the fields. Each N ends a pass at another row. */
  @ParameterizedTest
  @ValueSource(ints = {32, 63, 64, 65, 126, 127, 128, 129, 1499})
  void packedFieldsNeverCarry(int n) {
    for (int q : new int[] {2, 3}) {
      int[] largest = IntStream.generate(() -> q - 1).limit(n).toArray();
      int[] random = new Random(n).ints(n, 0, q).toArray();
      for (int[] a : List.of(largest, random)) {
        assertThat(new Ring(n, q).multiply(a, largest)).isEqualTo(schoolbook(a, largest, q));
        assertThat(new Ring(n, q).multiply(a, random)).isEqualTo(schoolbook(a, random, q));
      }
    }
    int[] ones = IntStream.generate(() -> 1).limit(n).toArray();
    int[] largest = IntStream.generate(() -> 2047).limit(n).toArray();
    for (int[] a : List.of(largest, new Random(n).ints(n, 0, 2048).toArray())) {
      for (int[] b : List.of(ones, new Random(n).ints(n, -1, 2).toArray())) {
        assertThat(new Ring(n, 2048).multiplyTernary(a, b, n, NtruMultiplication.CONSTANT_TIME))
            .isEqualTo(schoolbook(a, b, 2048));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 197, 2048})
  void multipleOfXMinusOneHasNoInverse(int q) {
    int[] f = new int[251];
    f[7] = 1;
    assertThat(new Ring(251, q).invert(f).orElseThrow()[244]).isEqualTo(1);
    f[0] = q - 1;
    assertThat(new Ring(251, q).invert(f)).isEmpty();
  }

  @Test
  void additionsAreThoseOfTheThesisFigure() {
    int[] degrees = {0, 3, 4, 6, 8, 10};

    assertThat(additions(NtruMultiplication.BAILEY, degrees, 11)).isEqualTo(66);
    assertThat(additions(NtruMultiplication.PATTERN, degrees, 11)).isEqualTo(55);
  }

  @ParameterizedTest
  @CsvSource({"BAILEY, Bailey", "SLIDING_WINDOW, Window", "PATTERN, Pattern"})
  void productsAndAdditionsMatchTheVectors(NtruMultiplication method, String name)
      throws Exception {
    for (Vector vector : Vector.read("ntru/multiplication.txt")) {
      int n = vector.integer("N");
      int[] degrees = numbers(vector, "degrees");

      assertThat(
              new Ring(n, vector.integer("q"))
                  .multiplySparse(numbers(vector, "a"), degrees, method))
          .isEqualTo(numbers(vector, "product"));
      assertThat(additions(method, degrees, n)).isEqualTo(vector.integer("additions" + name));
    }
  }

  private static int[] numbers(Vector vector, String name) {
    return Stream.of(vector.text(name).split(",")).mapToInt(Integer::parseInt).toArray();
  }

  private static int additions(NtruMultiplication method, int[] degrees, int n) {
    int[] rows = {0};
    SparseSchedules.run(
        method,
        degrees,
        new RotationSum() {
          @Override
          public void choose(int distance) {
            rows[0] += Integer.signum(distance);
          }

          @Override
          public void add(int degree) {
            rows[0]++;
          }
        });
    return rows[0] * n;
  }

  private static int[] schoolbook(int[] a, int[] b, int q) {
    long[] sums = new long[2 * a.length];
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < a.length; j++) {
        sums[i + j] += (long) a[i] * b[j];
      }
    }
    return IntStream.range(0, a.length)
        .map(i -> Math.floorMod(sums[i] + sums[i + a.length], q))
        .toArray();
  }
}
