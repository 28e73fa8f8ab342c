package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.SignatureException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.flexipq.api.Progress;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what {@code destroy} does, above all while the key is in use. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HypertreeKeyTest {
  private static final String DESTROYED = "the key has been destroyed";

  private final ToyForest original = ToyForest.withHeights("5 2 4");

  @Test
  void destroyedKeyIsWipedSpendsNoIndexAndLeavesItsCopies() throws Exception {
    ToyKey key = ToyKey.generate(original).at(3);
    ToyForest forest = newestForest();
    ToyKey copy = (ToyKey) key.using(key.counters());
    byte[] prepared = key.prepare(Progress.NONE);
    assertThat(copy).isEqualTo(key);

    key.destroy();

    assertThat(forest.isWiped()).isTrue();
    assertThatThrownBy(key::sign).isInstanceOf(SignatureException.class).hasMessage(DESTROYED);
    assertThatThrownBy(() -> key.prepare(Progress.NONE)).hasMessage(DESTROYED);
    assertThatThrownBy(() -> key.resume(prepared)).hasMessage(DESTROYED);
    assertThatThrownBy(() -> key.split(1)).hasMessage(DESTROYED);
    assertThatIllegalStateException().isThrownBy(key::getEncoded).withMessage(DESTROYED);
    assertThat(key.using(key.counters()).isDestroyed()).isTrue();
    assertThat(key.withLogarithmicTraversal(2).isDestroyed()).isTrue();
    assertThat(copy.sign()).isEqualTo(ToyKey.plainSignature(original, 3));
  }

  @Test
  void everyCopyOfTheSecretsBelongsToAKeyThatTheCallerHas() throws Exception {
    ToyKey generated = ToyKey.generate(original);
    ToyKey key = generated.at(0);
    key.resume(key.prepare(Progress.NONE));
    key.sign();
    StatefulKey.Split split = key.split(10);
    assertThatThrownBy(() -> key.split(Long.MAX_VALUE)).isInstanceOf(SignatureException.class);

    for (StatefulKey each : new StatefulKey[] {generated, key, split.kept(), split.spare()}) {
      assertThat(each.isDestroyed()).isFalse();
      each.destroy();
    }

    assertThat(original.family).allMatch(ToyForest::isWiped);
  }

  /** The key is destroyed before its first batch of leaves, then before its second, and so on. */
  @ParameterizedTest
  @CsvSource({"false, 0", "false, 127", "true, 0", "true, 127"})
  void destroyAtAnyStepOfASignatureSpoilsNothing(boolean logarithmic, long index) throws Exception {
    int refusals = 0;
    int signatures = 0;
    for (int step = 0; ; step++) {
      ToyKey cold = ToyKey.generate(original.copy());
      ToyKey survivor = (logarithmic ? (ToyKey) cold.withLogarithmicTraversal(2) : cold).at(index);
      ToyKey key = (ToyKey) survivor.using(survivor.counters());
      ToyForest forest = newestForest();
      AtomicInteger stepsLeft = new AtomicInteger(step);
      forest.beforeLeaves =
          () -> {
            if (stepsLeft.getAndDecrement() == 0) {
              key.destroy();
            }
          };

      try {
        assertThat(key.sign()).isEqualTo(ToyKey.plainSignature(original, index));
        signatures++;
      } catch (SignatureException e) {
        assertThat(e).hasMessage(DESTROYED);
        refusals++;
      }
      if (!key.isDestroyed()) {
        break;
      }

      assertThat(forest.isWiped()).isTrue();
      ToyKey again = survivor.at(index);
      for (long later = index; later < index + 34; later++) {
        assertThat(again.sign()).isEqualTo(ToyKey.plainSignature(original, later));
      }
    }
    assertThat(refusals).as("destroyed while a tree was built").isPositive();
    assertThat(signatures).as("destroyed while working ahead, or never").isGreaterThan(1);
  }

  @Test
  void destroyDoesNotWaitAndTheLastUserWipes() throws Exception {
    ToyKey key = ToyKey.generate(original).at(0);
    key.sign();
    ToyForest forest = newestForest();
    CompletableFuture<Void> inside = new CompletableFuture<>();
    CompletableFuture<Void> goOn = new CompletableFuture<>();
    forest.beforeLeaves =
        () -> {
          inside.complete(null);
          goOn.join();
        };
    FutureTask<Long> signer = new FutureTask<>(() -> signUntilRefused(key, 1));
    new Thread(signer).start();
    inside.join();
    key.getEncoded(); // A second user comes and goes.

    key.destroy();
    key.destroy();

    assertThat(key.isDestroyed()).isTrue();
    assertThat(forest.isWiped()).isFalse();
    goOn.complete(null);
    assertThat(signer.get()).isGreaterThan(1);
    assertThat(forest.isWiped()).isTrue();
  }

  @Test
  void destroyEndsTheBuildingOfATallTree() throws Exception {
    ToyForest tall = ToyForest.withHeights("20 1");
    ToyKey key = ToyKey.generate(tall).at(0);
    ToyForest forest = tall.family.get(1);

    try (SystemProperty one = new SystemProperty("flexipq.threads", 1)) {
      assertThatThrownBy(() -> key.prepare((done, total) -> key.destroy()))
          .isInstanceOf(SignatureException.class)
          .hasMessage(DESTROYED);
    }

    assertThat(forest.leavesComputed).hasValue(0);
    assertThat(forest.isWiped()).isTrue();
  }

  /** A helper thread that outlived the call could read secrets that have been wiped meanwhile. */
  @Test
  void failedBuildWaitsForAllItsThreads() throws Exception {
    ToyForest forest = ToyForest.withHeights("12");
    BlockingQueue<Thread> helpers = new LinkedBlockingQueue<>();
    Map<Thread, CompletableFuture<Void>> results = new ConcurrentHashMap<>();
    forest.beforeLeaves =
        () -> {
          Thread current = Thread.currentThread();
          if (current.getName().equals("flexipq-tree")) {
            results.putIfAbsent(current, new CompletableFuture<>());
            helpers.add(current);
            results.get(current).join();
          }
        };
    Semaphore reportEnds = new Semaphore(0);
    Progress cancelling =
        (done, total) -> {
          reportEnds.acquireUninterruptibly();
          throw new CancellationException();
        };
    FutureTask<Hypertree> build = new FutureTask<>(() -> Hypertree.generate(forest, cancelling));
    Thread caller = new Thread(build);

    try (SystemProperty three = new SystemProperty("flexipq.threads", 3)) {
      caller.start();
      List<Thread> both = new ArrayList<>(List.of(helpers.take(), helpers.take()));
      both.sort(Comparator.comparingLong(Thread::getId));
      results.get(both.get(0)).completeExceptionally(new IllegalStateException("a helper failed"));
      both.get(0).join();
      reportEnds.release();
      // The caller leaves the semaphore, and then either waits for the second helper or ends.
      while (reportEnds.hasQueuedThreads() || caller.getState() == Thread.State.RUNNABLE) {
        Thread.yield();
      }

      assertThat(build).isNotDone();
      results.get(both.get(1)).complete(null);
    }
    assertThatThrownBy(build::get).hasRootCauseMessage("a helper failed");
  }

  private long signUntilRefused(ToyKey key, long first) {
    for (long index = first; ; index++) {
      try {
        assertThat(key.sign()).isEqualTo(ToyKey.plainSignature(original, index));
      } catch (SignatureException e) {
        assertThat(e).hasMessage(DESTROYED);
        return index;
      }
    }
  }

  private ToyForest newestForest() {
    return original.family.get(original.family.size() - 1);
  }
}
