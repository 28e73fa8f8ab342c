package org.flexipq.zk.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.Bits;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Up to 64 rounds are sorted in pairs, and more in lanes. */
class ShuffleLanesTest {
  private static final int N = 144;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 28, 63, 64, 65, 130})
  void eachRoundMovesItsVectorIntoTheOrderOfItsKeys(int rounds) {
    byte[][] keys = keys(rounds);
    for (byte[] ofRound : keys) {
      Words.putIntLe(ofRound, 0, -1); // The largest key and the smallest.
      Words.putIntLe(ofRound, 40, 0);
    }
    long[][] vectors = new long[rounds][];
    Arrays.setAll(vectors, round -> positions(IntStream.range(0, N)));

    try (ShuffleLanes shuffles = new ShuffleLanes(N, keys)) {
      shuffles.move(vectors, Byte.SIZE, false);
    }

    for (int round = 0; round < rounds; round++) {
      byte[] own = keys[round];
      IntStream sorted =
          IntStream.range(0, N)
              .boxed()
              .sorted(Comparator.comparing(j -> Words.getIntLe(own, 4 * j) >>> 1))
              .mapToInt(j -> j);
      assertThat(vectors[round]).isEqualTo(positions(sorted));
    }
  }

  /** The two keys differ only in their lowest bit, which is not part of a key. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 27, 64, 65, 130})
  void tiedKeysAreNoticedInTheirRoundAlone(int rounds) {
    for (int tied : new int[] {0, (rounds - 1) / 2, rounds / 2, rounds - 1}) {
      byte[][] keys = keys(rounds);
      System.arraycopy(Samples.flipped(keys[tied], 0), 0, keys[tied], 400, 4);

      try (ShuffleLanes shuffles = new ShuffleLanes(N, keys)) {
        assertThat(IntStream.range(0, rounds).filter(shuffles::isTied)).containsExactly(tied);
      }
    }
  }

  private static byte[][] keys(int rounds) {
    byte[][] keys = new byte[rounds][];
    Arrays.setAll(keys, round -> Samples.bytes(4 * N, round));
    return keys;
  }

  /** Returns a vector whose elements are bytes. */
  private static long[] positions(IntStream values) {
    ByteBuffer bytes = ByteBuffer.allocate(N);
    values.forEach(value -> bytes.put((byte) value));
    return Bits.fromBytes(bytes.array(), 0, N, Byte.SIZE * N);
  }
}
