package org.flexipq.core.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MathTest {
  @Test
  void networkSortsEveryLength() {
    for (int length = 0; length < 300; length++) {
      long[] values = new Random(length).longs(length, 0, Long.MAX_VALUE).toArray();
      long[] expected = LongStream.of(values).sorted().toArray();

      SortingNetwork.sort(values);

      assertThat(values).isEqualTo(expected);
    }
  }

  @Test
  void transpositionMirrorsEachBit() {
    long[] square = new Random(1).longs(64).toArray();
    long[] mirrored = square.clone();

    Transposition.inPlace(mirrored, 0);

    for (int i = 0; i < 64 * 64; i++) {
      assertThat(mirrored[i % 64] >> (i / 64) & 1).isEqualTo(square[i / 64] >> (i % 64) & 1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 197, 243, 256, 1087, 2027, 2048, 1 << 30})
  void modulusAgreesWithDivision(int value) {
    Modulus modulus = new Modulus(value);
    int[] samples =
        IntStream.concat(IntStream.range(-5000, 5000), new Random(1).ints(20_000)).toArray();

    assertThat(IntStream.of(samples).map(modulus::quotient).toArray())
        .isEqualTo(IntStream.of(samples).map(x -> Integer.divideUnsigned(x, value)).toArray());
    assertThat(modulus.reduce(samples.clone()))
        .isEqualTo(IntStream.of(samples).map(x -> Integer.remainderUnsigned(x, value)).toArray());
  }

  @Test
  void compactionKeepsTheOrderForEveryPattern() {
    for (int pattern = 0; pattern < 1 << 11; pattern++) {
      int dropped = pattern;
      int[] values =
          IntStream.range(0, 11).map(i -> (dropped >> i & 1) == 1 ? -1 : 32767 - i).toArray();
      int[] kept = IntStream.of(values).filter(value -> value >= 0).toArray();

      assertThat(ConstantTime.compact(values)).isEqualTo(kept.length);
      assertThat(values).isEqualTo(Arrays.copyOf(kept, 11));
    }
  }

  @ParameterizedTest
  @EnumSource
  void fieldsGoWhereTheirBitsSay(BitOrder order) {
    for (int width = 1; width <= 24; width++) {
      for (int count : new int[] {0, 1, 7, 32, 67}) {
        int[] values = new Random(count).ints(count, 0, 1 << width).toArray();
        byte[] expected = new byte[(count * width + 7) / 8];
        boolean msb = order == BitOrder.MSB_FIRST;
        for (int bit = 0; bit < count * width; bit++) {
          int set = values[bit / width] >> (msb ? width - 1 - bit % width : bit % width) & 1;
          expected[bit / 8] |= (byte) (set << (msb ? 7 - bit % 8 : bit % 8));
        }

        assertThat(order.pack(values, width)).isEqualTo(expected);
        assertThat(order.unpack(expected, 0, count, width)).isEqualTo(values);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 8, 9, 16, 23})
  void byteArraysDifferIfAnyOneBitDoes(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    assertThat(ConstantTime.equal(bytes, bytes.clone())).isEqualTo(-1);

    for (int bit = 0; bit < Byte.SIZE * length; bit++) {
      byte[] other = bytes.clone();
      other[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));

      assertThat(ConstantTime.equal(bytes, other)).isZero();
    }
  }
}
