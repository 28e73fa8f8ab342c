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

  /** The launcher sets this property to say whether standard error is a terminal. */
  private static final String TERMINAL_PROPERTY = "flexipq.stderrIsTerminal";

  private final String task;
  private final boolean isWanted;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  LateProgressBar(String task, boolean isWanted) {
    this.task = task;
    this.isWanted = isWanted;
  }

  @Override
  public void report(long done, long total) {
    if (bar == null && isWanted && System.nanoTime() - start > DELAY.toNanos() && hasTerminal()) {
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

  /**
   * Java cannot ask whether standard error is a terminal. Without the launcher's answer, this asks
   * of standard input and output instead, so a command in a pipeline then shows no bar.
   */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in JDK 17.
  private static boolean hasTerminal() {
    String answer = System.getProperty(TERMINAL_PROPERTY);
    return answer == null ? System.console() != null : Boolean.parseBoolean(answer);
  }
}
