package org.flexipq.crystals.ring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BitPackingTest {
  @Test
  void everyWidthPutsTheLowestBitFirstAndTouchesNothingAround() {
    for (int d = 1; d <= 20; d++) {
      int[] values = new SplittableRandom(d).ints(2 * NttSchedule.N, 0, 1 << d).toArray();
      BitSet bits = new BitSet();
      for (int bit = 0; bit < values.length * d; bit++) {
        bits.set(bit, (values[bit / d] >> (bit % d) & 1) == 1);
      }
      int size = BitPacking.size(2, d);
      byte[] around = new byte[3 + size + 9];
      Arrays.fill(around, (byte) -1);
      byte[] expected = around.clone();
      System.arraycopy(Arrays.copyOf(bits.toByteArray(), size), 0, expected, 3, size);

      BitPacking.pack(values, d, around, 3);

      assertThat(around).as("width %d", d).isEqualTo(expected);
      assertThat(BitPacking.unpack(around, 3, d, 2)).isEqualTo(values);
      assertThat(BitPacking.unpack(Arrays.copyOf(around, 3 + size), 3, d, 2)).isEqualTo(values);
    }
  }
}
