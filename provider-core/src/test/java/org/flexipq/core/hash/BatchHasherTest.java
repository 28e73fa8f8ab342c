package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BatchHasherTest {
  /** Enough messages for lanes with any function that has them. */
  private static final int COUNT = 160;

  private static final byte[] NONE = {};

  static Stream<Arguments> engines() {
    return Stream.of(HashFunction.values())
        .flatMap(
            function -> Stream.of(Arguments.of(function, false), Arguments.of(function, true)));
  }

  /** The padding meets the end of the first and of the second block at every distance. */
  @ParameterizedTest
  @MethodSource("engines")
  void everyMessageLengthGivesRightDigests(HashFunction function, boolean lanes) {
    BatchHasher hasher = forced(function, lanes);
    assertThat(hasher.usesLanes(COUNT)).isEqualTo(lanes);
    for (int length = 0; length <= 2 * function.blockSize() + 9; length++) {
      check(hasher, function, 0, length, COUNT, 32);
      check(hasher, function, length, 23, COUNT, 32);
    }
  }

  /** A message's own bytes may start and end anywhere in a word, even in the same one. */
  @ParameterizedTest
  @MethodSource("engines")
  void ownBytesMayLieAnywhereInAWord(HashFunction function, boolean lanes) {
    BatchHasher hasher = forced(function, lanes);
    for (int prefix = function.blockSize() - 9; prefix <= function.blockSize() + 1; prefix++) {
      for (int own = 0; own <= 17; own++) {
        check(hasher, function, prefix, own, COUNT, 16);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("engines")
  void everyDigestLengthIsRightAndWritesNothingElse(HashFunction function, boolean lanes) {
    BatchHasher hasher = forced(function, lanes);
    int longest = Math.min(function.longestDigest(), 2 * function.blockSize() + 9);
    for (int length = 0; length <= longest; length++) {
      check(hasher, function, 5, 32, COUNT, length);
    }
  }

  @Property(seed = "1", tries = 200)
  void anyCountOfAnyLengthsGivesRightDigests(
      @ForAll HashFunction function,
      @ForAll boolean lanes,
      @ForAll @IntRange(max = 280) int prefixLength,
      @ForAll @IntRange(max = 280) int inputLength,
      @ForAll @IntRange(max = 1200) int count,
      @ForAll @IntRange(max = 32) int outputLength) {
    check(forced(function, lanes), function, prefixLength, inputLength, count, outputLength);
  }

  @ParameterizedTest
  @MethodSource("engines")
  void digestsMayOverwriteTheirMessages(HashFunction function, boolean lanes) {
    byte[] prefix = Samples.bytes(7, 1);
    int count = 2 * Sha256Lanes.CAPACITY + 1;
    for (int outputLength : new int[] {17, 31}) {
      byte[] both = Samples.bytes(31 * count, 2);
      Batch batch = new Batch(prefix, both, 0, 31, count, both, 0, outputLength);
      byte[] expected = expectedOutput(function, batch);

      forced(function, lanes).hash(batch);

      assertArrayEquals(expected, both);
    }
  }

  @ParameterizedTest
  @MethodSource("engines")
  void wipeLeavesOnlyZerosAndAWorkingHasher(HashFunction function, boolean lanes) throws Exception {
    BatchHasher hasher = forced(function, lanes);
    check(hasher, function, 3, 50, COUNT, 24);

    hasher.wipe();

    assertThat(Leftovers.in(hasher)).containsOnly(0L);
    check(hasher, function, 3, 50, COUNT, 24);
  }

  @Test
  void digestLongerThanSha2sOwnIsRefused() {
    Batch of33 = new Batch(NONE, NONE, 0, 0, COUNT, new byte[33 * COUNT], 0, 33);
    Batch of65 = new Batch(NONE, NONE, 0, 0, 1, new byte[65], 0, 65);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> forced(HashFunction.SHA_256, true).hash(of33));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> forced(HashFunction.SHA_512, false).hash(of65));
  }

  @Test
  void batchOutsideItsArraysIsRefused() {
    byte[] in = new byte[30];
    byte[] out = new byte[30];

    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> new Batch(NONE, in, 1, 3, 10, out, 0, 3));
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> new Batch(NONE, in, 0, 3, 10, out, 1, 3));
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> new Batch(NONE, in, 0, 1 << 16, 1 << 16, out, 0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Batch(NONE, in, 0, -3, -1, out, 0, 0));
  }

  @Test
  void batchThatWouldOverwriteUnreadBytesIsRefused() {
    byte[] both = new byte[100];

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Batch(NONE, both, 0, 4, 10, both, 0, 5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Batch(NONE, both, 0, 4, 10, both, 39, 4));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Batch(both, NONE, 0, 0, 10, both, 0, 4));
    assertThat(new Batch(NONE, both, 0, 4, 10, both, 40, 6).outputAt(10)).isEqualTo(100);
  }

  private static BatchHasher forced(HashFunction function, boolean lanes) {
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
      return new BatchHasher(function);
    }
  }

  /** The input ends with its array, and the output has bytes on both sides that must stay. */
  private static void check(
      BatchHasher hasher,
      HashFunction function,
      int prefixLength,
      int inputLength,
      int count,
      int outputLength) {
    byte[] prefix = Samples.bytes(prefixLength, 1);
    byte[] input = Samples.bytes(3 + inputLength * count, 2);
    byte[] output = Samples.bytes(5 + outputLength * count + 8, 3);
    Batch batch = new Batch(prefix, input, 3, inputLength, count, output, 5, outputLength);
    byte[] expected = expectedOutput(function, batch);

    hasher.hash(batch);

    assertArrayEquals(
        expected,
        output,
        () -> "prefix " + prefixLength + ", input " + inputLength + ", digest " + outputLength);
  }

  private static byte[] expectedOutput(HashFunction function, Batch batch) {
    byte[] expected = batch.output().clone();
    for (int i = 0; i < batch.count(); i++) {
      byte[] own = Bytes.slice(batch.input(), batch.inputAt(i), batch.inputLength());
      byte[] digest =
          OutsideHash.of(function, Bytes.concat(batch.prefix(), own), batch.outputLength());
      System.arraycopy(digest, 0, expected, batch.outputAt(i), digest.length);
    }
    return expected;
  }
}
