package org.flexipq.api.state;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The moment at which one call on a counter gives up. All of the call's waits share it, so they do
 * not add up, however many threads are ahead.
 *
 * <p>It is kept with the thread and is not passed as an argument, because it has to cross the
 * public {@link StateStore} interface, and any store that an application has wrapped around ours.
 */
final class Deadline {
  private static final Duration LIMIT = Duration.ofSeconds(30);
  private static final ThreadLocal<@Nullable Deadline> CURRENT = new ThreadLocal<>();

  /** Work that may have to wait. */
  interface Call<T, E extends Exception> {
    T run(Deadline deadline) throws E;
  }

  private final long start = System.nanoTime();
  private final Duration limit;

  private Deadline(Duration limit) {
    this.limit = limit;
  }

  /** Runs a call under a new deadline, or under that of the call which it is a part of. */
  static <T, E extends Exception> T run(Call<T, E> call) throws E {
    return run(LIMIT, call);
  }

  /** Runs a call as {@link #run(Call)} does, with another limit for a new deadline. */
  static <T, E extends Exception> T run(Duration limit, Call<T, E> call) throws E {
    Deadline outer = CURRENT.get();
    if (outer != null) {
      return call.run(outer);
    }
    Deadline deadline = new Deadline(limit);
    CURRENT.set(deadline);
    try {
      return call.run(deadline);
    } finally {
      CURRENT.remove();
    }
  }

  /** Returns the time that is left, which is negative once the deadline has passed. */
  long nanosLeft() {
    return limit.toNanos() - (System.nanoTime() - start);
  }

  boolean hasPassed() {
    return nanosLeft() <= 0;
  }

  /** Returns the limit, as in "30 seconds". */
  @Override
  public String toString() {
    return limit.toSeconds() + " seconds";
  }
}
