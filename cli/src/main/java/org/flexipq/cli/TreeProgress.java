package org.flexipq.cli;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.flexipq.api.Progress;

/**
 * Shows the progress of building a tree, which can take hours. A terminal gets a bar. For each long
 * stage it also prints one line with an estimate of the time, which reaches a log file too.
 */
final class TreeProgress implements Progress, AutoCloseable {
  /**
   * The rate is measured from {@code WARM} to {@code MEASURED} into a stage, once the JIT has
   * warmed up.
   */
  private static final Duration WARM = Duration.ofSeconds(2);

  private static final Duration MEASURED = Duration.ofSeconds(4);
  private static final Duration WORTH_TELLING = Duration.ofSeconds(10);

  private final LateProgressBar bar;
  private final Consumer<String> notices;
  private final LongSupplier clock;
  private long stageStart;
  private long lastDone = Long.MAX_VALUE;
  private long warmTime;
  private long warmDone;
  private boolean estimated;

  TreeProgress(LateProgressBar bar, Consumer<String> notices, LongSupplier clock) {
    this.bar = bar;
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
          "the tree of %d one-time keys will take about %s more. It is safe to interrupt"
              .formatted(leaves, time));
    }
  }
}
