package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import org.junit.jupiter.api.Test;

class PassesTest {
  @Test
  void passesAreAsFewAsPossibleAndNearlyEqual() {
    for (int capacity : new int[] {1, 2, 17, 270}) {
      for (int total = 1; total <= 1200; total++) {
        IntSummaryStatistics sizes = new IntSummaryStatistics();
        while (sizes.getSum() < total) {
          sizes.accept(Passes.nextSize(total - (int) sizes.getSum(), capacity));
        }

        assertThat(sizes.getSum()).isEqualTo(total);
        assertThat(sizes.getCount()).isEqualTo((total + capacity - 1) / capacity);
        assertThat(sizes.getMax()).isLessThanOrEqualTo(Math.min(capacity, sizes.getMin() + 1));
      }
    }
  }
}
