package org.flexipq.api;

import java.util.concurrent.CancellationException;

/**
 * Receives reports on the progress of long work. It is called on the thread that asked for the
 * work, and an exception that it throws ends the work.
 */
@FunctionalInterface
public interface Progress {
  /** Ignores every report. */
  Progress NONE = (done, total) -> {};

  /** Reports that {@code done} of {@code total} steps are finished. A new stage starts anew. */
  void report(long done, long total);

  /**
   * Returns a listener that also ends the work, with a {@link CancellationException}, once the
   * thread is interrupted. The thread stays interrupted.
   */
  default Progress interruptible() {
    return (done, total) -> {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("interrupted");
      }
      report(done, total);
    };
  }
}
