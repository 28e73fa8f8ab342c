package org.flexipq.testkit;

import org.jspecify.annotations.Nullable;

/** Sets a system property until it is closed. */
public final class SystemProperty implements AutoCloseable {
  private final String name;
  private final @Nullable String before;

  public SystemProperty(String name, Object value) {
    this.name = name;
    before = System.setProperty(name, value.toString());
  }

  @Override
  public void close() {
    if (before == null) {
      System.clearProperty(name);
    } else {
      System.setProperty(name, before);
    }
  }
}
