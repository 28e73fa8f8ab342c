package org.flexipq.api.state;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Waits a random time between attempts, so that competing signers stop colliding. */
final class Backoff {
  private static final long STEP_NANOS = 100_000;
  private static final int LONGEST_STEPS = 50;

  private Backoff() {}

  /** Waits up to 5 ms. A thread that is already interrupted waits too, and stays interrupted. */
  static void pause(int attempt) {
    boolean interrupted = Thread.interrupted();
    long longest = STEP_NANOS * Math.min(attempt + 1, LONGEST_STEPS);
    LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(longest));
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
