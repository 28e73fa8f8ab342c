package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IndexSetTest {
  @Property(seed = "1")
  void agreesWithTheBitsOfALong(@ForAll long a, @ForAll long b) {
    assertThat(of(a).plus(of(b))).isEqualTo(of(a | b));
    assertThat(of(a).minus(of(b))).isEqualTo(of(a & ~b));
    assertThat(of(a).within(new IndexRange(8, 24))).isEqualTo(of(a & 0xffff00));
    assertThat(of(a).overlaps(of(b))).isEqualTo((a & b) != 0);
    assertThat(of(a).size()).isEqualTo(Long.bitCount(a));
    assertThat(of(a).ranges()).hasSize(Long.bitCount(a & ~(a << 1)));
  }

  private static IndexSet of(long bits) {
    return IndexSet.union(
        BitSet.valueOf(new long[] {bits}).stream()
            .mapToObj(i -> new IndexRange(i, i + 1L))
            .toList());
  }
}
