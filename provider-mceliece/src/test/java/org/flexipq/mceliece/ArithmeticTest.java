package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.flexipq.api.Progress;
import org.flexipq.core.math.Bits;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The constant-time kernels, against plain versions. */
class ArithmeticTest {
  @Test
  void slicedProductsAndInversesAreTheFields() {
    for (int m = BinaryField.MIN_DEGREE; m <= BinaryField.MAX_DEGREE; m++) {
      BinaryField field = BinaryField.ofDegree(m);
      int[] a = IntStream.range(0, 1 << m).toArray();
      int[] b = new Random(m).ints(a.length, 0, a.length).toArray();
      SlicedVector products = SlicedVector.of(field, a, a.length);
      SlicedVector inverses = products.copy();

      products.multiply(SlicedVector.of(field, b, b.length));
      inverses.invert();

      for (int x : a) {
        assertThat(products.get(x)).isEqualTo(field.multiply(x, b[x]));
        assertThat(field.multiply(x, inverses.get(x))).isEqualTo(Math.min(x, 1));
      }
    }
  }

  /** Gauss counts (q^2 - q) / 2, (q^3 - q) / 3 and (q^4 - q^2) / 4 of them. */
  @ParameterizedTest
  @CsvSource({"2, 120", "3, 1360", "4, 16320"})
  void irreduciblePolynomialsOverGf16AreAsManyAsTheyShouldBe(int t, long count) {
    BinaryField field = BinaryField.ofDegree(4);

    assertThat(
            IntStream.range(1 << 4 * t, 2 << 4 * t)
                .mapToObj(
                    digits -> IntStream.rangeClosed(0, t).map(i -> digits >> 4 * i & 15).toArray())
                .filter(g -> Irreducibility.holds(field, g))
                .count())
        .isEqualTo(count);
  }

  @Test
  void productOfTwoLargeFactorsIsReducible() {
    BinaryField field = BinaryField.ofDegree(9);
    int[] a = Irreducibility.draw(field, 35, Samples.random(1), Progress.NONE);
    int[] b = Irreducibility.draw(field, 35, Samples.random(2), Progress.NONE);
    int[] product = new int[71];
    for (int i = 0; i < a.length; i++) {
      new Polynomials(field).addMultiple(product, a[i], i, b);
    }

    assertThat(Irreducibility.holds(field, product)).isFalse();
  }

  /**
   * Vectors that end in a run have ranks at, or one under, a binomial: the estimates' worst case.
   */
  @ParameterizedTest
  @CsvSource({"16, 2", "64, 9", "2048, 50", "8192, 3", "8192, 131", "8192, 300"})
  void ranksAreSumsOfBinomials(int n, int t) {
    ConstantWeight vectors = new ConstantWeight(n, t);
    Random random = new Random(1);
    for (int i = 0; i < 3000 / t; i++) {
      int free = i < 2 ? 0 : random.nextInt(t + 1);
      int[] head = random.ints(0, n - t).distinct().limit(free).sorted().toArray();
      int run = i % 2 == 0 ? n - t + free : free == 0 ? 0 : head[free - 1] + 1;
      int[] ones =
          IntStream.concat(IntStream.of(head), IntStream.range(run, run + t - free)).toArray();
      long[] vector = new long[Bits.words(n)];
      BigInteger rank = BigInteger.ZERO;
      for (int k = 0; k < t; k++) {
        vector[ones[k] / 64] |= 1L << ones[k];
        rank = rank.add(binomial(n - 1 - ones[k], t - k));
      }
      long[] limbs = vectors.rank(vector);

      assertThat(limbs).isEqualTo(SecretIntegers.of(rank, limbs.length));
      assertThat(vectors.unrank(limbs)).isEqualTo(vector);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void exactlyOneVectorStandsForEachString(boolean stretched) {
    ConstantWeight vectors = new ConstantWeight(24, 3);
    ErrorCoding coding = new ErrorCoding(vectors, stretched);
    List<Long> accepted = new ArrayList<>();
    byte[] bytes = new byte[1];
    for (int rank = 0; rank < 2024; rank++) {
      long[] errors = vectors.unrank(new long[] {rank});
      if (coding.toBytes(errors, bytes, 0) != 0) {
        assertThat(coding.toErrors(bytes, 0)).isEqualTo(errors);
        accepted.add(errors[0]);
      }
    }

    assertThat(accepted).hasSize(256).doesNotHaveDuplicates();
    assertThat(accepted.stream().reduce(0L, (a, b) -> a | b) == (1 << 24) - 1)
        .as("every position can carry an error")
        .isEqualTo(stretched);
  }

  private static BigInteger binomial(int n, int k) {
    BigInteger value = BigInteger.ONE;
    for (int i = 0; i < k; i++) {
      value = value.multiply(BigInteger.valueOf(n - i)).divide(BigInteger.valueOf(i + 1));
    }
    return value;
  }
}
