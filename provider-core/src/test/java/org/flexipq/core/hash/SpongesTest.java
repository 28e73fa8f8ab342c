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
