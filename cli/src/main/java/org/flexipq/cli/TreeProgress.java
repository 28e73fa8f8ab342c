package org.flexipq.cli;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.flexipq.api.Progress;

/**
 * Follows the building of a tree, which can take hours. Beside the bar that a terminal gets, it
 * says once for each long stage how long it will take, so that a log shows that too.
 */
final class TreeProgress implements Progress, AutoCloseable {
  /** The rate is taken between these two times. Before the first, the JIT is still at work. */
  private static final Duration WARM = Duration.ofSeconds(2);

  private static final Duration MEASURED = Duration.ofSeconds(4);
  private static final Duration WORTH_TELLING = Duration.ofSeconds(10);

  private final LateProgressBar bar = new LateProgressBar("tree");
  private final Consumer<String> notices;
  private final LongSupplier clock;
  private long stageStart;
  private long lastDone = Long.MAX_VALUE;
  private long warmTime;
  private long warmDone;
  private boolean estimated;

  TreeProgress(Consumer<String> notices) {
    this(notices, System::nanoTime);
  }

  TreeProgress(Consumer<String> notices, LongSupplier clock) {
    this.notices = notices;
    this.clock = clock;
  }

  @Override
  public void report(long done, long total) {
    long now = clock.getAsLong();
    if (done < lastDone) {
      stageStart = now;
      estimated = false;
    }
    lastDone = done;
    if (now - stageStart < WARM.toNanos()) {
      warmTime = now;
      warmDone = done;
    } else if (!estimated && now - stageStart >= MEASURED.toNanos() && done > warmDone) {
      estimated = true;
      double nanosPerLeaf = (double) (now - warmTime) / (done - warmDone);
      tell(total, Duration.ofNanos((long) (nanosPerLeaf * (total - done))));
    }
    bar.report(done, total);
  }

  @Override
  public void close() {
    bar.close();
  }

  private void tell(long leaves, Duration left) {
    if (left.compareTo(WORTH_TELLING) > 0) {
      String time =
          left.toMinutes() < 2 ? left.toSeconds() + " seconds" : left.toMinutes() + " minutes";
      notices.accept(
          "checking and rebuilding a tree of %d one-time keys, which will take about %s more. It is safe to interrupt"
              .formatted(leaves, time));
    }
  }
}
