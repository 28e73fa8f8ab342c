package org.flexipq.api.internal;

import java.security.ProviderException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.flexipq.api.EngineType;
import org.flexipq.api.Registry;

/**
 * FlexiPQ's own engines, kept apart from the {@link Registry}. An application may replace any name
 * there, but a stored format must always get the primitives that it was written with.
 */
public final class BuiltIns {
  private static final Map<EngineType<?>, Map<String, Supplier<?>>> SUPPLIERS =
      new ConcurrentHashMap<>();

  private BuiltIns() {}

  /** Adds an engine to the Registry, and keeps it here under its first name. */
  public static <T> void add(EngineType<T> type, Supplier<? extends T> supplier, String... names) {
    SUPPLIERS.computeIfAbsent(type, unused -> new ConcurrentHashMap<>()).put(names[0], supplier);
    Registry.add(type, supplier, names);
  }

  /** Returns a new engine, if FlexiPQ has one whose standard name is exactly this one. */
  @SuppressWarnings("unchecked") // Only add() stores suppliers, each under the type that it gives.
  public static <T> Optional<T> find(EngineType<T> type, String name) {
    runRegistrars();
    return Optional.ofNullable(SUPPLIERS.getOrDefault(type, Map.of()).get(name))
        .map(supplier -> (T) supplier.get());
  }

  /**
   * Starts the Registry, or waits for the thread that is starting it. Its first use runs the
   * registrars, which fill this class too.
   */
  public static void runRegistrars() {
    Registry.getStandardAlgParams("");
  }

  /** Returns a new engine that a stored format is defined with. */
  public static <T> T get(EngineType<T> type, String name) {
    return find(type, name)
        .orElseThrow(() -> new ProviderException(name + " needs provider-core on the path"));
  }
}
