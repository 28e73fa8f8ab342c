package org.flexipq.cli;

import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.flexipq.api.Progress;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only on a terminal, and only once work has taken a second. */
final class LateProgressBar implements Progress, AutoCloseable {
  private static final Duration DELAY = Duration.ofSeconds(1);
  private static final int WIDTH = 78;

  private final String task;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  LateProgressBar(String task) {
    this.task = task;
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in JDK 17.
  public void report(long done, long total) {
    if (bar == null && System.nanoTime() - start > DELAY.toNanos() && System.console() != null) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .startsFrom(done, Duration.ofNanos(System.nanoTime() - start))
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .setConsumer(new ConsoleProgressBarConsumer(System.err, WIDTH))
              .build();
    }
    if (bar != null) {
      bar.maxHint(total).stepTo(done);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
