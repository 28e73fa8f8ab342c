package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpongesTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anyPiecesGiveShakeOfTheWhole(boolean inLanes) {
    Random random = new Random(1);
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", inLanes);
        Sponges sponges = new Sponges(HashFunction.SHAKE256)) {
      for (int length = 0; length < 300; length++) {
        byte[] shared = Samples.bytes(random.nextInt(length + 1), length);
        byte[][] own = new byte[100][];
        int ownLength = length - shared.length;
        Arrays.setAll(own, i -> Samples.bytes(ownLength + i % 3, i));

        byte[][] first = sponges.start(100).absorb(shared).absorb(own, ownLength).squeeze(length);
        byte[][] second = sponges.squeeze(13);

        int i = random.nextInt(100);
        byte[] message = Bytes.concat(shared, Arrays.copyOf(own[i], ownLength));
        assertThat(Bytes.concat(first[i], second[i]))
            .isEqualTo(HashFunction.SHAKE256.newDigest(length + 13).digest(message));
      }
    }
  }
}
