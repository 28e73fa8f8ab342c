package org.flexipq.api.state;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.flexipq.api.internal.HelperThreads;

/** Ends a call that is blocked inside a driver or a pool, where it cannot watch the clock. */
final class Watchdog implements AutoCloseable {
  private static final long PERIOD_MILLIS = 100;
  private static final ScheduledExecutorService TIMER = HelperThreads.newTimer();

  private final BooleanSupplier isDue;
  private final Runnable action;
  private final Future<?> checks;
  private boolean fired;
  private boolean closed;

  /** Runs the action on another thread, once, if it falls due before {@link #close}. */
  Watchdog(BooleanSupplier isDue, Runnable action) {
    this.isDue = isDue;
    this.action = action;
    checks =
        TIMER.scheduleWithFixedDelay(
            this::check, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  synchronized boolean hasFired() {
    return fired;
  }

  /** Once this returns, the action has either finished or will never run. */
  @Override
  public synchronized void close() {
    closed = true;
    checks.cancel(false);
  }

  private synchronized void check() {
    if (!closed && !fired && isDue.getAsBoolean()) {
      fired = true;
      action.run();
    }
  }
}
