package org.flexipq.api.internal;

import java.util.Arrays;
import java.util.Optional;

/** Secret bytes that can be destroyed. A reader gets all of them or none, on any thread. */
public final class Secret {
  private final byte[] bytes;
  private boolean destroyed;

  /** Takes the array over, and wipes it when destroyed. */
  public Secret(byte[] bytes) {
    this.bytes = bytes;
  }

  public static void wipe(byte[]... arrays) {
    for (byte[] array : arrays) {
      Arrays.fill(array, (byte) 0);
    }
  }

  /**
   * Returns a copy, for the caller to wipe.
   *
   * @throws IllegalStateException once destroyed
   */
  public byte[] copy() {
    return tryCopy().orElseThrow(() -> new IllegalStateException("the key has been destroyed"));
  }

  /** Returns a copy, for the caller to wipe; empty once destroyed. */
  public synchronized Optional<byte[]> tryCopy() {
    return destroyed ? Optional.empty() : Optional.of(bytes.clone());
  }

  public synchronized void destroy() {
    wipe(bytes);
    destroyed = true;
  }

  public synchronized boolean isDestroyed() {
    return destroyed;
  }
}
