package org.flexipq.core.merkle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Caches the last two trees, or parts of trees, that were built. One would not do: near the end of
 * one tree, other threads may already be signing in the next.
 *
 * <p>Thread-safe. One thread builds at a time, and threads that need a cached value do not wait.
 *
 * @param <T> a tree, or a part of one
 */
final class LastTwoCache<T> {
  /**
   * Builds a value.
   *
   * @param <T> the value
   * @param <E> the exception that building can throw
   */
  interface Builder<T, E extends Exception> {
    T build() throws E;
  }

  private record Entry<T>(long number, T value) {}

  private volatile List<Entry<T>> entries = List.of();

  /** Returns the value with this number, and builds it unless it is cached. */
  <E extends Exception> T get(long number, Builder<T, E> builder) throws E {
    T kept = find(number);
    return kept != null ? kept : build(number, builder);
  }

  private synchronized <E extends Exception> T build(long number, Builder<T, E> builder) throws E {
    T kept = find(number);
    if (kept != null) {
      return kept;
    }
    Entry<T> entry = new Entry<>(number, builder.build());
    entries = entries.isEmpty() ? List.of(entry) : List.of(entry, entries.get(0));
    return entry.value;
  }

  /** Returns the value with this number if it is cached, and null otherwise. */
  @Nullable T find(long number) {
    for (Entry<T> entry : entries) {
      if (entry.number == number) {
        return entry.value;
      }
    }
    return null;
  }
}
