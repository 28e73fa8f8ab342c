package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.flexipq.core.merkle.TreeHasher;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChainLanesTest {
  /** Twelve leaves have more chains than one pass takes, and the tree's number fills two words. */
  @ParameterizedTest
  @EnumSource
  void lanesGiveTheLeavesOfThePlainCode(XmssHash hash) {
    String[] parts = hash.name().split("_", -1);
    String set = "XMSS-" + parts[0] + "_10_" + parts[1];
    List<byte[]> results = new ArrayList<>();
    for (boolean lanes : new boolean[] {false, true}) {
      XmssSeeds seeds = Keys.seeds(set, XmssDerivation.SP_800_208);
      assertThat(seeds.parameters().hash()).isEqualTo(hash);
      try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes);
          TreeHasher tree = XmssTree.hasher(seeds, new Address(2, 0x12_3456_789aL))) {
        results.add(tree.leaves(250, 12));
      }
    }

    assertThat(results.get(1)).isEqualTo(results.get(0));
  }
}
