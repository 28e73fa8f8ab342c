package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.flexipq.api.Progress;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
  /** No task ends until as many run as threads are expected, so fewer threads would hang. */
  @ParameterizedTest
  @CsvSource({"1, 6, 1", "3, 6, 3", "3, 2, 2"})
  void everyTaskRunsOnceOnTheThreadsThatAreAllowed(int property, int most, int expected) {
    Phaser together = new Phaser(expected);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    AtomicInteger runs = new AtomicInteger();
    Runnable task =
        () -> {
          threads.add(Thread.currentThread());
          together.arriveAndAwaitAdvance();
          runs.incrementAndGet();
        };

    try (SystemProperty unused = new SystemProperty("flexipq.threads", property)) {
      Workers.runAll(Collections.nCopies(6, task), most, Progress.NONE);
    }

    assertThat(runs).hasValue(6);
    assertThat(threads).hasSize(expected).contains(Thread.currentThread());
  }

  @Test
  void failureOfAHelperReachesTheCaller() {
    Thread caller = Thread.currentThread();
    Phaser together = new Phaser(2);
    Runnable task =
        () -> {
          together.arriveAndAwaitAdvance();
          if (Thread.currentThread() != caller) {
            throw new IllegalStateException("broken");
          }
        };

    try (SystemProperty unused = new SystemProperty("flexipq.threads", 2)) {
      assertThatThrownBy(() -> Workers.runAll(List.of(task, task), 2, Progress.NONE))
          .hasRootCauseMessage("broken");
    }
  }
}
