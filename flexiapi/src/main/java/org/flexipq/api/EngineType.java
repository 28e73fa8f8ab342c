package org.flexipq.api;

/**
 * A cryptographic service. The instances are the constants of {@link Registry}.
 *
 * @param <T> the class that provides the service
 */
public final class EngineType<T> {
  private final Class<T> engineClass;

  EngineType(Class<T> engineClass) {
    this.engineClass = engineClass;
  }

  Class<T> engineClass() {
    return engineClass;
  }

  @Override
  public String toString() {
    return engineClass.getSimpleName();
  }
}
