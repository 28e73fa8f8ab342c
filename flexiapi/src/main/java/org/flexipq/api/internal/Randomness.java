package org.flexipq.api.internal;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** Supplies the system's randomness where a caller gave none. */
public final class Randomness {
  private Randomness() {}

  public static SecureRandom orSystem(@Nullable SecureRandom random) {
    return random != null ? random : new SecureRandom();
  }
}
