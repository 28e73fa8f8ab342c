package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.SignatureException;
import java.util.Collections;
import java.util.IdentityHashMap;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HypertreeTest {
  private static final int NODE = 32;

  private ToyForest forest;

  @ParameterizedTest
  @CsvSource({"1,1,2", "1,2,2", "1,3,2", "1,6,2", "1,7,2", "1,7,4", "1,7,9", "2,4,2", "3,2,2"})
  void logarithmicPathsAreTheKeptOnesFromEveryStart(int layers, int height, int k)
      throws Exception {
    Hypertree kept = generate(layers, height);
    for (int start = 0; start < 1 << (layers * height); start++) {
      Hypertree logarithmic = kept.withLogarithmicTraversal(k);
      for (int index = start; index < 1 << (layers * height); index++) {
        assertThat(sign(logarithmic, index)).isEqualTo(kept.path(forest, index, Progress.NONE));
      }
    }
  }

  @Test
  void logarithmicPathsSurviveJumpsInBothDirections() throws Exception {
    Hypertree kept = generate(1, 12);
    Hypertree logarithmic = kept.withLogarithmicTraversal(2);

    for (int index : new int[] {1023, 1024, 1030, 1029, 4000, 4095, 0, 77}) {
      assertThat(sign(logarithmic, index)).isEqualTo(kept.path(forest, index, Progress.NONE));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 10, 8", "false, 13, 24", "true, 10, 18"})
  void noSignatureStallsAtABorder(boolean logarithmic, int height, int mostLeaves)
      throws Exception {
    Hypertree trees =
        logarithmic ? generate(2, height).withLogarithmicTraversal(2) : generate(2, height);
    sign(trees, 0);

    for (int index = 1; index < (2 << height) + 9; index++) {
      forest.leavesComputed.set(0);
      sign(trees, index);
      assertThat(forest.leavesComputed.get()).as("at %d", index).isLessThanOrEqualTo(mostLeaves);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 20", "2, 10"})
  void logarithmicStateOfHeightTwentyIsUnder16KiB(int layers, int height) throws Exception {
    Hypertree trees = generate(layers, height).withLogarithmicTraversal(2);

    for (int index = 522_000; index < 528_000; index++) {
      sign(trees, index);
      if (index % 97 == 0) {
        assertThat(Footprint.bytesIn(trees, Collections.newSetFromMap(new IdentityHashMap<>())))
            .isBetween(1000L, 16_383L);
      }
    }
  }

  /** If the forest signed a stored root that is damaged, it would use a one-time key twice. */
  @Test
  void rootOfAnAddedTreeIsNeverCertified() throws Exception {
    Hypertree trees = generate(2, 3);
    TreeShape bottom = forest.shape().layer(0);
    byte[] level = Hypertree.generate(forest, Progress.NONE).bottomLevel(forest, 8, Progress.NONE);
    byte[] certificate = Samples.bytes(5, 1);

    trees.addBottomTree(
        1,
        CachedTree.restore(bottom, Samples.flipped(level, 0), forest.hashers(0, 1)),
        certificate);

    assertThat(Bytes.slice(trees.path(forest, 15, Progress.NONE), 3 * NODE, 5))
        .isEqualTo(certificate);
  }

  private Hypertree generate(int layers, int height) {
    forest = new ToyForest(HypertreeShape.uniform(layers, height, NODE), 1);
    return Hypertree.generate(forest, Progress.NONE);
  }

  private byte[] sign(Hypertree trees, long index) throws SignatureException {
    byte[] path = trees.path(forest, index, Progress.NONE);
    trees.workAhead(forest, index, Progress.NONE);
    return path;
  }
}
