package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Random;
import org.flexipq.api.Progress;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.StateStore;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests hypertrees whose layers differ in height, in the size of their nodes and in the size of
 * their certificates, with each traversal. Heights are listed from the bottom up.
 */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class MixedLayersTest {
  private final boolean logarithmic;

  MixedLayersTest(boolean logarithmic) {
    this.logarithmic = logarithmic;
  }

  @ParameterizedTest
  @ValueSource(strings = {"4", "1 5", "5 1", "3 1 4", "2 4 1 2", "1 2 1 1 1 2 1 1"})
  void everyIndexGivesThePlainSignatureAndThenTheKeyRefuses(String heights) throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    ToyKey key = generate(forest, 0);

    for (long index = 0; index < forest.shape().capacity(); index++) {
      assertThat(key.sign()).as("at %d", index).isEqualTo(ToyKey.plainSignature(forest, index));
    }
    assertThatThrownBy(key::sign).isInstanceOf(KeyExhaustedException.class);
  }

  /** A tree above height 10 has branches, and only its crown is saved. */
  @ParameterizedTest
  @ValueSource(strings = {"12 2 3", "2 11 3", "3 2 12"})
  void indicesInAnyOrderGiveThePlainSignature(String heights) throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    ToyKey key = generate(forest, 0).reloaded(forest.copy());

    for (long index : new Random(1).longs(12, 0, forest.shape().capacity()).toArray()) {
      assertThat(traversed(key).at(index).sign()).isEqualTo(ToyKey.plainSignature(forest, index));
      assertThat(key.at(index).sign()).isEqualTo(ToyKey.plainSignature(forest, index));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 4", "4 1", "2 1 3"})
  void keyThatIsReloadedAtEveryIndexGivesThePlainSignature(String heights) throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    ToyKey key = generate(forest, 0);

    for (long index = 0; index < forest.shape().capacity(); index++) {
      assertThat(traversed(key.reloaded(forest.copy())).sign())
          .isEqualTo(ToyKey.plainSignature(forest, index));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 4", "4 1", "2 1 3"})
  void resumedKeySignsAtEveryIndexWithoutComputingALeaf(String heights) throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    ToyKey key = generate(forest, 0);
    byte[] previous = new byte[0];

    for (long index = 0; index < forest.shape().capacity(); index++) {
      byte[] prepared = key.prepare(Progress.NONE);
      ToyForest other = forest.copy();
      ToyKey resumed = traversed(key.reloaded(other));

      assertThat(resumed.resume(prepared)).isTrue();
      assertThat(resumed.resume(previous)).isFalse();
      assertThat(resumed.resume(Samples.flipped(prepared, 0))).isFalse();
      assertThat(resumed.sign()).isEqualTo(ToyKey.plainSignature(forest, index));
      assertThat(forest.family.subList(forest.family.indexOf(other), forest.family.size()))
          .allSatisfy(used -> assertThat(used.leavesComputed).hasValue(0));
      previous = prepared;
    }
  }

  @Test
  void savedLevelMustBeThatOfTheTopLayer() throws Exception {
    ToyForest forest = ToyForest.withHeights("3 4");
    Hypertree trees = Hypertree.generate(forest, Progress.NONE);
    byte[] bottomLevel = trees.bottomLevel(forest, 0, Progress.NONE);

    assertThat(trees.savedLevel()).hasSize(16 * 24);
    assertThat(bottomLevel).hasSize(8 * 32);
    for (byte[] wrong : List.of(bottomLevel, Samples.flipped(trees.savedLevel(), 9))) {
      assertThatThrownBy(() -> Hypertree.restore(forest, trees.root(), wrong))
          .isInstanceOf(InvalidKeySpecException.class);
    }
  }

  @Test
  void keyWithAnotherSecretSignsNothing() throws Exception {
    ToyForest forest = ToyForest.withHeights("2 1 3");
    ToyKey damaged = traversed(generate(forest, 9).reloaded(new ToyForest(forest.shape(), 2)));

    assertThatThrownBy(damaged::sign)
        .isInstanceOf(SignatureException.class)
        .hasMessageContaining("is damaged");
  }

  /** Each layer may compute one piece of eight leaves, and a traversal a few more. */
  @ParameterizedTest
  @ValueSource(strings = {"7 3 2", "3 7 2", "4 2 7", "7 6 1"})
  void noSignatureHasToBuildAWholeTree(String heights) throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    ToyKey key = generate(forest, 0);
    ToyForest signing = forest.family.get(forest.family.size() - 1);
    key.sign();
    assertThat(signing.leavesComputed).hasPositiveValue();

    for (long index = 1; index < forest.shape().capacity(); index++) {
      signing.leavesComputed.set(0);
      key.sign();
      assertThat(signing.leavesComputed).as("at %d", index).hasValueLessThanOrEqualTo(24);
    }
  }

  /** The sums of the lower heights pass 62, 63 and 64, where a shift of a long wraps around. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "9 9 9 9 9 9 9",
        "8 9 9 9 9 9 9 1 1 2",
        "8 8 8 8 8 8 8 8 3",
        "7 9 8 9 9 9 9 9 9 5"
      })
  void heightsOfMoreThan62BitsGiveAllIndicesOfALong(String heights, @TempDir Path directory)
      throws Exception {
    ToyForest forest = ToyForest.withHeights(heights);
    ToyKey key = generate(forest, 0);
    assertThat(key.signaturesLeft()).isEqualTo(Long.MAX_VALUE);

    Counters counters = Counters.in(StateStore.inDirectory(directory)).withWarningAt(0);
    ToyKey stored = (ToyKey) key.using(counters);
    for (long first : new long[] {0, (1L << 62) - 2, Long.MAX_VALUE - 4}) {
      stored.adopt(first);
      for (long index = first; index < first + 4; index++) {
        assertThat(stored.sign()).isEqualTo(ToyKey.plainSignature(forest, index));
      }
    }
    assertThatThrownBy(stored::sign).isInstanceOf(KeyExhaustedException.class);
  }

  @Test
  void noWorkIsSpentOnTreesBeyondTheLastIndex() throws Exception {
    ToyForest forest = ToyForest.withHeights("8 8 8 8 8 8 8 8 3");
    Hypertree trees = Hypertree.generate(forest, Progress.NONE);
    trees.path(forest, Long.MAX_VALUE - 1, Progress.NONE);
    forest.leavesComputed.set(0);

    trees.workAhead(forest, Long.MAX_VALUE - 1, Progress.NONE);

    assertThat(forest.leavesComputed).hasValue(0);
  }

  @ParameterizedTest
  @CsvSource({"0, 5, 32", "1, 0, 32", "1, 31, 32", "1, 5, 0"})
  void impossibleShapesAreRefused(int layers, int height, int nodeSize) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HypertreeShape.uniform(layers, height, nodeSize));
  }

  private ToyKey generate(ToyForest forest, long index) throws SignatureException {
    return traversed(ToyKey.generate(forest)).at(index);
  }

  private ToyKey traversed(ToyKey key) {
    return logarithmic ? (ToyKey) key.withLogarithmicTraversal(2) : key;
  }
}
