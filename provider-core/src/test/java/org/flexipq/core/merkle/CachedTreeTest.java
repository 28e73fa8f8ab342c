package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.flexipq.api.Progress;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachedTreeTest {
  private static final int NODE = Long.BYTES;

  private final AtomicInteger leavesComputed = new AtomicInteger();
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 10, 11, 13, 14, 18})
  void pathsInAnyOrderEqualThoseOfPlainRecursion(int height) throws Exception {
    CachedTree built = build(height);
    CachedTree restored =
        CachedTree.restore(new TreeShape(height, NODE), built.savedLevel(), hashers(1));

    assertThat(built.savedLevel().length).isLessThanOrEqualTo(1024 * NODE);
    assertThat(ByteBuffer.wrap(restored.root()).getLong()).isEqualTo(node(height, 0));
    for (int leaf : new Random(height).ints(20, 0, 1 << height).toArray()) {
      ByteBuffer expected = ByteBuffer.allocate(height * NODE);
      for (int level = 0; level < height; level++) {
        expected.putLong(node(level, (leaf >> level) ^ 1));
      }
      assertThat(built.path(leaf, hashers(1), Progress.NONE)).isEqualTo(expected.array());
      assertThat(restored.path(leaf, hashers(1), Progress.NONE)).isEqualTo(expected.array());
    }
  }

  @Test
  void workingAheadSpreadsTheNextBranchOverTheSignatures() throws Exception {
    CachedTree tree = build(17);
    tree.path(0, hashers(1), Progress.NONE);
    leavesComputed.set(0);

    for (int leaf = 0; leaf < 512; leaf++) {
      int before = leavesComputed.get();
      tree.path(leaf, hashers(1), Progress.NONE);
      tree.workAhead(leaf, hashers(1));
      assertThat(leavesComputed.get() - before).isLessThanOrEqualTo(8);
    }
    assertThat(leavesComputed).hasValue(512);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 12})
  void crownOfOtherSecretsGivesNoPath(int height) throws Exception {
    CachedTree tree =
        CachedTree.restore(new TreeShape(height, NODE), build(height).savedLevel(), hashers(2));

    assertThatThrownBy(() -> tree.path(3, hashers(2), Progress.NONE))
        .isInstanceOf(SignatureException.class);
  }

  @Test
  void buildsOnAsManyThreadsAsAskedAndReportsOnTheCallers() {
    List<Long> reports = new ArrayList<>();
    Thread caller = Thread.currentThread();

    try (SystemProperty three = new SystemProperty("flexipq.threads", 3)) {
      CachedTree.build(
          12,
          hashers(1),
          (done, total) -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            assertThat(total).isEqualTo(4096);
            reports.add(done);
          });
    }

    assertThat(threads).hasSize(3);
    assertThat(reports).isSorted().endsWith(4096L);
    assertThat(leavesComputed).hasValue(4096);
  }

  private CachedTree build(int height) {
    return CachedTree.build(height, hashers(1), Progress.NONE);
  }

  private static long node(int height, int number) {
    return height == 0
        ? mix(1, number, 0, 0)
        : mix(node(height - 1, 2 * number), node(height - 1, 2 * number + 1), height - 1, number);
  }

  private static long mix(long left, long right, int height, int number) {
    return new SplittableRandom(((left * 31 + right) * 31 + height) * 31 + number).nextLong();
  }

  private Supplier<TreeHasher> hashers(long secret) {
    return () -> {
      threads.add(Thread.currentThread());
      return new TreeHasher() {
        @Override
        public byte[] leaves(int first, int count) {
          leavesComputed.addAndGet(count);
          ByteBuffer leaves = ByteBuffer.allocate(count * NODE);
          IntStream.range(first, first + count).forEach(i -> leaves.putLong(mix(secret, i, 0, 0)));
          return leaves.array();
        }

        @Override
        public byte[] parents(byte[] children, int height, int first) {
          ByteBuffer in = ByteBuffer.wrap(children);
          ByteBuffer parents = ByteBuffer.allocate(children.length / 2);
          for (int number = first; in.hasRemaining(); number++) {
            parents.putLong(mix(in.getLong(), in.getLong(), height, number));
          }
          return parents.array();
        }

        @Override
        public void close() {}
      };
    };
  }
}
