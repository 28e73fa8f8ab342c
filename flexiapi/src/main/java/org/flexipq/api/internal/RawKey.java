package org.flexipq.api.internal;

import org.flexipq.api.FlexiKey;
import org.flexipq.api.spec.RawKeySpec;

/** A key that can be given as its scheme's bare bytes, in a {@link RawKeySpec}. */
public interface RawKey extends FlexiKey {
  /**
   * Returns a copy of the bytes. The caller must wipe those of a private key.
   *
   * @throws IllegalStateException if the key has been destroyed
   */
  byte[] raw();
}
