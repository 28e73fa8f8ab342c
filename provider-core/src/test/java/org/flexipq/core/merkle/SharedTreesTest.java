package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.flexipq.core.merkle.SharedTrees.Origin.OTHER_LIBRARY;
import static org.flexipq.core.merkle.SharedTrees.Origin.OWN_FORMAT;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flexipq.api.Progress;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedTreesTest {
  /** A hypertree of one layer counts three signatures, so the bound of 1 MiB holds three keys. */
  private static final int SIGNATURE_SIZE = 100_000;

  private SystemProperty bound;

  @BeforeEach
  void startEmpty() throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 0)) {
      load(0);
    }
    bound = new SystemProperty("flexipq.treeCache", 1);
  }

  @AfterEach
  void restoreBound() {
    bound.close();
  }

  @Test
  void keyThatWasLoadedLongestAgoIsDropped() throws Exception {
    Hypertree first = load(1);
    Hypertree second = load(2);
    Hypertree third = load(3);
    assertThat(load(1)).isSameAs(first);

    load(4);

    assertThat(load(3)).isSameAs(third);
    assertThat(load(1)).isSameAs(first);
    assertThat(load(2)).isNotSameAs(second);
  }

  @Test
  void keyAboveTheBoundIsNotKeptAndDropsNoOther() throws Exception {
    Hypertree small = load(1);

    Hypertree large = SharedTrees.of(OWN_FORMAT, 1 << 20, SharedTreesTest::toy, name(2));

    assertThat(load(2)).isNotSameAs(large);
    assertThat(load(1)).isSameAs(small);
  }

  @Test
  void boundOfZeroKeepsNothing() throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 0)) {
      assertThat(load(1)).isNotSameAs(load(1));
    }
  }

  @Test
  void originAndEachSavedLevelTellKeysApart() throws Exception {
    byte[] level = {1};
    byte[] none = {};
    Hypertree trees = SharedTrees.of(OWN_FORMAT, 1, SharedTreesTest::toy, name(1), level, none);

    assertThat(trees)
        .isSameAs(SharedTrees.of(OWN_FORMAT, 1, SharedTreesTest::toy, name(1), level, none))
        .isNotSameAs(SharedTrees.of(OWN_FORMAT, 1, SharedTreesTest::toy, name(1), none, level))
        .isNotSameAs(SharedTrees.of(OTHER_LIBRARY, 1, SharedTreesTest::toy, name(1), level, none));
  }

  @Test
  void refusedKeyIsRefusedAgainAndItsEncodingIsWiped() {
    SharedTrees.Loader refusing =
        () -> {
          throw new InvalidKeySpecException("damaged");
        };
    for (int attempt = 0; attempt < 2; attempt++) {
      byte[] encoding = name(1);

      assertThatExceptionOfType(InvalidKeySpecException.class)
          .isThrownBy(() -> SharedTrees.of(OWN_FORMAT, 1, refusing, encoding));
      assertThat(encoding).containsOnly(0);
    }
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
        Set<Object> held = reachableFrom(trees);

        assertThat(held).noneMatch(part -> part instanceof Forest || part instanceof TreeHasher);
        assertThat(held.stream().mapToLong(SharedTreesTest::size).sum()).isLessThan(most);
      }
    }
  }

  private static Hypertree load(int key) throws InvalidKeySpecException {
    return SharedTrees.of(OWN_FORMAT, SIGNATURE_SIZE, SharedTreesTest::toy, name(key));
  }

  private static byte[] name(int key) {
    return Samples.bytes(40, key);
  }

  private static Hypertree toy() {
    return Hypertree.generate(ToyForest.withHeights("2"), Progress.NONE);
  }

  /** Counts an array of bytes with its header, and any other object as a small one. */
  private static long size(Object part) {
    if (part instanceof AtomicReferenceArray<?> array) {
      return 16 + 4L * array.length();
    }
    return part instanceof byte[] bytes ? 16 + bytes.length : 24;
  }

  private static Set<Object> reachableFrom(Object root) throws IllegalAccessException {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(Set.of(root));
    Consumer<Object> visit = part -> Optional.ofNullable(part).ifPresent(waiting::add);
    while (!waiting.isEmpty()) {
      Object next = waiting.remove();
      if (!seen.add(next)) {
        continue;
      }
      if (next instanceof Object[] array) {
        Arrays.asList(array).forEach(visit);
      } else if (next instanceof Collection<?> collection) {
        collection.forEach(visit);
      } else if (next instanceof Map<?, ?> map) {
        map.values().forEach(visit);
      } else if (next instanceof AtomicReferenceArray<?> array) {
        IntStream.range(0, array.length()).mapToObj(array::get).forEach(visit);
      } else if (next.getClass().getName().startsWith("org.flexipq.")) {
        for (Field field : next.getClass().getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
            field.setAccessible(true);
            visit.accept(field.get(next));
          }
        }
      }
    }
    return seen;
  }
}
