package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.Arrays;
import java.util.Random;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpongesTest {
  private static final int COUNT = 100;

  @ParameterizedTest
  @CsvSource({"SHAKE128, false", "SHAKE128, true", "SHAKE256, false", "SHAKE256, true"})
  void anyPiecesGiveShakeOfTheWhole(HashFunction function, boolean inLanes) {
    Random random = new Random(1);
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", inLanes);
        Sponges sponges = new Sponges(function)) {
      for (int length = 0; length <= 2 * function.blockSize() + 9; length++) {
        byte[] shared = Samples.bytes(random.nextInt(length + 1), length);
        byte[][] own = new byte[COUNT][];
        int ownLength = length - shared.length;
        Arrays.setAll(own, i -> Samples.bytes(ownLength + i % 3, i));

        byte[][] first = sponges.start(COUNT).absorb(shared).absorb(own, ownLength).squeeze(length);
        byte[][] second = sponges.squeeze(13);

        for (int i = 0; i < COUNT; i++) {
          byte[] message = Bytes.concat(shared, Arrays.copyOf(own[i], ownLength));
          assertThat(Bytes.concat(first[i], second[i]))
              .isEqualTo(OutsideHash.of(function, message, length + 13));
        }
      }
    }
  }

  /** The table's bytes start and end anywhere in a word, and some cross the end of a block. */
  @ParameterizedTest
  @CsvSource({"SHAKE128, false", "SHAKE256, true"})
  void tablesOfWordsGoInAndOutAtAnyPosition(HashFunction function, boolean inLanes) {
    long[][] table = WordTables.forBytes(24);
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", inLanes);
        Sponges sponges = new Sponges(function)) {
      for (int start = function.blockSize() - 25; start <= function.blockSize(); start++) {
        int length = 24 - start % 11;
        byte[] shared = Samples.bytes(start, 1);
        byte[] own = Samples.bytes(COUNT * 24, start);
        WordTables.gather(own, 0, 24, table, COUNT);

        sponges.start(COUNT).absorb(shared).absorbWords(table, length).squeezeWords(table);

        byte[] outputs = new byte[COUNT * length];
        WordTables.scatter(table, COUNT, outputs, 0, length);
        for (int i = 0; i < COUNT; i++) {
          byte[] message = Bytes.concat(shared, Bytes.slice(own, 24 * i, length));
          assertThat(Bytes.slice(outputs, i * length, length))
              .isEqualTo(OutsideHash.of(function, message, length));
        }
      }
      sponges.squeeze(3);
      assertThatIllegalStateException().isThrownBy(() -> sponges.squeezeWords(table));
    }
  }

  @Test
  void inputShorterThanItsLengthIsRefused() {
    Sponges sponges = new Sponges(HashFunction.SHAKE128).start(2);

    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> sponges.absorb(new byte[][] {new byte[11], new byte[10]}, 11));
  }

  @Test
  void absorbingAfterASqueezeIsRefused() {
    Sponges sponges = new Sponges(HashFunction.SHAKE128).start(1);
    byte[][] outputs = sponges.squeeze(4);

    assertThatIllegalStateException().isThrownBy(() -> sponges.absorb(outputs[0]));
    assertThatIllegalStateException().isThrownBy(() -> sponges.absorb(outputs, 4));
  }

  @Test
  void sha2IsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Sponges(HashFunction.SHA_256));
  }
}
