package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.core.merkle.KeyDigest.Origin.OTHER_LIBRARY;
import static org.flexipq.core.merkle.KeyDigest.Origin.OWN_FORMAT;

import java.security.spec.InvalidKeySpecException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.state.IndexRange;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedTreesTest {
  /** A hypertree of one layer counts two signatures, so the bound of 1 MiB holds three keys. */
  private static final int SIGNATURE_SIZE = 150_000;

  private SystemProperty bound;

  @BeforeEach
  void startEmpty() throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 0)) {
      isKnown(0);
    }
    bound = new SystemProperty("flexipq.treeCache", 1);
  }

  @AfterEach
  void restoreBound() {
    bound.close();
  }

  @Test
  void keyThatWasLoadedLongestAgoIsDropped() throws Exception {
    assertThat(List.of(isKnown(1), isKnown(2), isKnown(3))).containsOnly(false);
    assertThat(isKnown(1)).isTrue();

    isKnown(4);

    assertThat(List.of(isKnown(3), isKnown(1), isKnown(2))).containsExactly(true, true, false);
  }

  @Test
  void keyAboveTheBoundIsNotKeptAndDropsNoOther() throws Exception {
    isKnown(1);

    isKnown(digest(OWN_FORMAT, 1 << 20, 4));

    assertThat(isKnown(digest(OWN_FORMAT, 1 << 20, 4))).isFalse();
    assertThat(isKnown(1)).isTrue();
  }

  @Test
  void boundOfZeroKeepsNothing() throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 0)) {
      assertThat(List.of(isKnown(1), isKnown(1))).containsOnly(false);
    }
  }

  @Test
  void originRangeAndTheBordersOfPartsTellKeysApart() throws Exception {
    byte[] level = {1};
    byte[] none = {};
    isKnown(digest(OWN_FORMAT, 1, 4).add(level, none));

    assertThat(isKnown(digest(OWN_FORMAT, 1, 4).add(level, none))).isTrue();
    assertThat(isKnown(digest(OWN_FORMAT, 1, 4).add(none, level))).isFalse();
    assertThat(isKnown(digest(OWN_FORMAT, 1, 3).add(level, none))).isFalse();
    assertThat(isKnown(digest(OTHER_LIBRARY, 1, 4).add(level, none))).isFalse();
  }

  @Test
  void loadedKeysShareTheirTreesButNoAcceptedPath() throws Exception {
    ToyForest forest = ToyForest.withHeights("3 2");
    SharedTrees.Loader loader = () -> Hypertree.generate(forest, Progress.NONE);
    Hypertree first = SharedTrees.of(digest(OWN_FORMAT, 1, 4), loader);
    first.path(forest, 8, Progress.NONE);
    first.accept(9, new byte[1]);
    forest.leavesComputed.set(0);

    Hypertree second = SharedTrees.of(digest(OWN_FORMAT, 1, 4), loader);

    assertThat(second.path(forest, 9, Progress.NONE)).isEqualTo(forest.plainPath(9));
    assertThat(forest.leavesComputed).hasValue(0);
  }

  /** The heights give trees with and without branches, and builders that are at work. */
  @ParameterizedTest
  @ValueSource(strings = {"2", "13", "3 2 4", "12 2", "2 12"})
  void hypertreeInUseStaysWithinItsBoundAndNeverHoldsTheForest(String heights) throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    Hypertree trees = Hypertree.generate(forest, Progress.NONE);
    long most = trees.mostBytes(forest.plainPath(0).length);
    long last = Math.min(forest.shape().capacity(), 3 << 12) - 1;
    for (long index = 0; index <= last; index++) {
      trees.path(forest, index, Progress.NONE);
      trees.workAhead(forest, index, Progress.NONE);
      if (index % 511 == 0 || index == last) {
        Set<Object> held = Collections.newSetFromMap(new IdentityHashMap<>());

        assertThat(Footprint.bytesIn(trees, held)).isLessThan(most);
        assertThat(held).noneMatch(part -> part instanceof Forest || part instanceof TreeHasher);
      }
    }
  }

  private static boolean isKnown(int key) throws InvalidKeySpecException {
    return isKnown(digest(OWN_FORMAT, SIGNATURE_SIZE, 4).add(key));
  }

  /** Loads a key, and tells whether that needed no new hypertree. */
  private static boolean isKnown(KeyDigest key) throws InvalidKeySpecException {
    ToyForest forest = ToyForest.withHeights("2");
    SharedTrees.of(key, () -> Hypertree.generate(forest, Progress.NONE));
    return forest.leavesComputed.get() == 0;
  }

  private static KeyDigest digest(KeyDigest.Origin origin, int signatureSize, long end) {
    SecurityLabel label = new SecurityLabel(128, SecurityLabel.Status.RESEARCH);
    return new KeyDigest(
        origin, new ToyKey.ToySet("Toy", label, 0, signatureSize), new IndexRange(0, end));
  }
}
