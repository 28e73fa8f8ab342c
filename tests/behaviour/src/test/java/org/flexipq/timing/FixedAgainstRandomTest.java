package org.flexipq.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FixedAgainstRandomTest {
  @Test
  void statisticIsWelchs() {
    // The means are 2 and 6, and the variances 1 and 10.
    assertThat(FixedAgainstRandom.welch(new double[] {1, 2, 3}, new double[] {2, 4, 6, 8, 10}))
        .isCloseTo(-4 / Math.sqrt(1.0 / 3 + 2), within(1e-12));
  }

  @Test
  void smallShiftShowsThroughOutliersAndNoneDoesNot() {
    assertThat(withShift(0)).isLessThan(FixedAgainstRandom.THRESHOLD);
    assertThat(withShift(10)).isGreaterThan(FixedAgainstRandom.THRESHOLD);
  }

  private static double withShift(int shift) {
    SplittableRandom random = new SplittableRandom(1);
    boolean[] fixed = new boolean[20_000];
    long[] times = new long[fixed.length];
    for (int i = 0; i < times.length; i++) {
      fixed[i] = random.nextBoolean();
      times[i] = random.nextInt(i % 50 == 0 ? 10_000_000 : 200) + (fixed[i] ? shift : 0);
    }
    return FixedAgainstRandom.largestT(fixed, times);
  }
}
