package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShakeStreamsTest {
  private static final int USUAL = 200;

  /** Streams are opened out of order and twice, and some are read far past their usual length. */
  @ParameterizedTest
  @EnumSource(names = {"SHAKE128", "SHAKE256"})
  void anyPiecesOfAnyStreamAreShakeOfSeedAndSuffix(HashFunction function) {
    Random random = new Random(1);
    for (int count : new int[] {1, 2, 3, 4, 5, 8, 9, 16, 17, 56, 100}) {
      byte[] seed = Samples.bytes(32 + count, count);
      byte[][] suffixes = ShakeStreams.numbers(250, count, 2);
      try (ShakeStreams streams = new ShakeStreams(function, seed, suffixes, USUAL)) {
        for (int turn = 0; turn < 2 * count + 10; turn++) {
          int stream = random.nextInt(count);
          byte[] read = new byte[turn == 0 ? USUAL : random.nextInt(3 * USUAL)];
          streams.open(stream);
          for (int done = 0, part; done < read.length; done += part) {
            part = Math.min(random.nextInt(USUAL + 20), read.length - done);
            streams.read(read, done, part);
          }

          byte[] message = Bytes.concat(seed, suffixes[stream]);
          assertThat(read).isEqualTo(OutsideHash.of(function, message, read.length));
        }
      }
    }
  }

  @Test
  void numbersAreLittleEndianAndWrapRound() {
    assertThat(ShakeStreams.numbers(0xfffe, 3, 2))
        .isEqualTo(new byte[][] {{-2, -1}, {-1, -1}, {0, 0}});
  }

  @Test
  void closingLeavesNothingOfTheStreams() throws Exception {
    ShakeStreams streams =
        new ShakeStreams(HashFunction.SHAKE256, new byte[32], new byte[9][1], USUAL);
    streams.open(4).read(new byte[2 * USUAL], 0, 2 * USUAL);

    streams.close();

    assertThat(Leftovers.in(streams)).containsOnly(0L);
  }
}
