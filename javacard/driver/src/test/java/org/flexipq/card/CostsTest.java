package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostsTest {
  @Test
  void largestShapeOfTheThesisFitsItsMemory() throws Exception {
    SimulatedCard simulated = new SimulatedCard(24, 4, 2, 4);

    assertThat(simulated.ram).isBetween(500, 1500);
    assertThat(simulated.persistent).isBetween(3 * 133 * 32, 20 * 1024);
    assertThat(manual())
        .contains(
            String.format(
                Locale.ROOT, "%,d bytes of RAM and %,d of", simulated.ram, simulated.persistent));
  }

  /**
   * The manual's rows: the mean over one tree and its border, and the signature at which all layers
   * move.
   */
  @ParameterizedTest
  @CsvSource({"20, 5, 4, 4, 16", "20, 5, 4, 16, 16", "20, 4, 5, 16, 32", "24, 4, 2, 4, 8"})
  void manualHasTheCountsAndWritesAreSpread(int height, int layers, int k, int w, int spread)
      throws Exception {
    SimulatedCard simulated = new SimulatedCard(height, layers, k, w);
    int count = 1 << height / layers;
    simulated.plant((1 << height - height / layers) - count - 1);
    KeyPair keys = simulated.connect().keyPair();
    long[] border = spent(keys, 1);
    Eeprom.WEAR.values().forEach(cells -> Arrays.fill(cells, 0));
    long[] inside = spent(keys, count - 1);
    long[] worst = spent(keys, 1);
    long hashes = (border[0] + inside[0]) / count;
    long blocks = (border[1] + inside[1]) / count;
    double writes = 1.0 * (border[2] + inside[2]) / count;

    assertThat(Eeprom.WEAR.values().stream().flatMapToInt(IntStream::of).max().orElseThrow())
        .isLessThanOrEqualTo(count / spread);
    String row =
        String.format(
            Locale.ROOT,
            "| %d, %d, %d, %d | %,d | %,d | %.1f | %.0f / %.0f |",
            height,
            layers,
            k,
            w,
            hashes,
            blocks,
            writes,
            seconds(hashes, blocks, writes),
            seconds(worst[0], worst[1], worst[2]));
    assertThat(manual()).contains(row);
  }

  /** By the thesis, 96 bytes take 4.1 ms and 128 take 5.7, and a persistent write 0.9. */
  private static double seconds(long hashes, long blocks, double writes) {
    return (0.9 * hashes + 1.6 * blocks + 0.9 * writes) / 1000;
  }

  private static long[] spent(KeyPair keys, int signatures) throws Exception {
    long[] before = {Eeprom.hashes, Eeprom.blocks, Eeprom.writes};
    for (int i = 0; i < signatures; i++) {
      SimulatedCard.sign("XMSSMT", keys, Samples.bytes(32, i));
    }
    return new long[] {
      Eeprom.hashes - before[0], Eeprom.blocks - before[1], Eeprom.writes - before[2]
    };
  }

  private static String manual() throws IOException {
    return Files.readString(Path.of("../../docs/schemes/javacard.md"));
  }
}
