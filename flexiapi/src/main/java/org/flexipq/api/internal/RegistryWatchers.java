package org.flexipq.api.internal;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** Tells JCA providers that the Registry has grown, and keeps none of them alive. */
public final class RegistryWatchers {
  private static final Set<Runnable> WATCHERS = Collections.newSetFromMap(new WeakHashMap<>());

  private RegistryWatchers() {}

  /** Runs the watcher after each addition, for as long as the caller keeps a reference to it. */
  public static synchronized void add(Runnable watcher) {
    WATCHERS.add(watcher);
  }

  public static void tell() {
    current().forEach(Runnable::run);
  }

  private static synchronized List<Runnable> current() {
    return List.copyOf(WATCHERS);
  }
}
