package org.flexipq.core.merkle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the two values last built. Two, because threads that sign together straddle a border.
 * Thread-safe: one thread builds, while those that need a kept value go on.
 *
 * @param <T> a part of a tree
 */
public final class LastTwoCache<T> {
  /**
   * Builds a value.
   *
   * @param <T> a part of a tree
   * @param <E> how that can fail
   */
  public interface Builder<T, E extends Exception> {
    T build() throws E;
  }

  private record Entry<T>(long number, T value) {}

  private volatile List<Entry<T>> entries = List.of();

  public <E extends Exception> T get(long number, Builder<T, E> builder) throws E {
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

  /** Returns a value if it is kept, and builds nothing. */
  @Nullable T find(long number) {
    for (Entry<T> entry : entries) {
      if (entry.number == number) {
        return entry.value;
      }
    }
    return null;
  }
}
