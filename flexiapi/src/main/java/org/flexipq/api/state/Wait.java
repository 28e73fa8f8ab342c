package org.flexipq.api.state;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;

/**
 * One wait for a lock, a connection or an answer. It ends at the call's {@link Deadline}.
 *
 * <p>An interrupt ends it too, but only once it has lasted two seconds. So a thread whose interrupt
 * flag was already set can still wait briefly for another signer, and sign. The thread always stays
 * interrupted.
 */
final class Wait {
  /**
   * How long a wait ignores interrupts: well over another signer's write, or a first connection.
   */
  private static final Duration LONG = Duration.ofSeconds(2);

  /** One try at what is awaited. */
  private interface Attempt {
    /** Tells whether it succeeded. It may block for up to {@code nanos}. */
    boolean succeeds(long nanos) throws InterruptedException;
  }

  private final long start = System.nanoTime();
  private final Deadline deadline;
  private final String awaited;

  /** Starts a wait. In messages, {@code awaited} follows the words "waiting for". */
  Wait(Deadline deadline, String awaited) {
    this.deadline = deadline;
    this.awaited = awaited;
  }

  /** Takes a lock, which the caller must release. */
  void lock(Lock lock) throws IOException {
    until(nanos -> lock.tryLock(nanos, TimeUnit.NANOSECONDS));
  }

  /** Waits until a helper thread has a result, or has failed. */
  void untilDone(Future<?> result) throws IOException {
    until(
        nanos -> {
          try {
            result.get(nanos, TimeUnit.NANOSECONDS);
            return true;
          } catch (ExecutionException | TimeoutException e) {
            return result.isDone();
          }
        });
  }

  boolean isOver(boolean interrupted) {
    return nanosLeft(interrupted) <= 0;
  }

  /** Returns the exception for a wait that {@linkplain #isOver is over}. */
  IOException failure() {
    return deadline.hasPassed()
        ? new IOException("gave up after " + deadline + ", waiting for " + awaited)
        : new InterruptedIOException("interrupted while waiting for " + awaited);
  }

  /** Repeats an attempt until it succeeds. The first one is made even after the deadline. */
  private void until(Attempt attempt) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      do {
        try {
          if (attempt.succeeds(nanosLeft(interrupted))) {
            return;
          }
        } catch (InterruptedException e) {
          interrupted = true;
        }
      } while (!isOver(interrupted));
      throw failure();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private long nanosLeft(boolean interrupted) {
    long untilLong = LONG.toNanos() - (System.nanoTime() - start);
    return interrupted ? Math.min(untilLong, deadline.nanosLeft()) : deadline.nanosLeft();
  }
}
