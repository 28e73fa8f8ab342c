package org.flexipq.core.keys;

import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a scheme derives from a private key in order to use it, such as a polynomial or a code. Any
 * number of threads may use it at once. Destroying it waits for them, so none of them ever computes
 * with a secret that is half wiped.
 *
 * @param <X> the expanded form, which is safe to read from several threads
 */
public final class ExpandedSecret<X> {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final Supplier<X> expand;
  private final Consumer<X> wipe;
  private @Nullable X value;
  private boolean destroyed;

  private ExpandedSecret(Supplier<X> expand, Consumer<X> wipe, @Nullable X value) {
    this.expand = expand;
    this.wipe = wipe;
    this.value = value;
  }

  /** Keeps a form that exists already, because checking or generating the key has built it. */
  public static <X> ExpandedSecret<X> of(X value, Consumer<X> wipe) {
    return new ExpandedSecret<>(() -> value, wipe, value);
  }

  /** Builds the form at its first use. */
  static <X> ExpandedSecret<X> atFirstUse(Supplier<X> expand, Consumer<X> wipe) {
    return new ExpandedSecret<>(expand, wipe, null);
  }

  /**
   * Returns the result of some work, or nothing once the form is destroyed. The work must not keep
   * the form, and must not destroy the key.
   */
  public <R> Optional<R> use(Function<? super X, R> work) {
    lock.readLock().lock();
    try {
      return destroyed ? Optional.empty() : Optional.of(work.apply(built()));
    } finally {
      lock.readLock().unlock();
    }
  }

  public void destroy() {
    lock.writeLock().lock();
    try {
      X built = value;
      if (built != null) {
        wipe.accept(built);
      }
      value = null;
      destroyed = true;
    } finally {
      lock.writeLock().unlock();
    }
  }

  private synchronized X built() {
    X built = value;
    if (built == null) {
      built = expand.get();
      value = built;
    }
    return built;
  }
}
