package org.flexipq.api.state;

import java.io.IOException;
import java.io.Serial;

/**
 * One key's record or journal was read, and cannot be understood. Unlike other failures of a store,
 * this says nothing of the store's other keys.
 */
final class DamagedException extends IOException {
  @Serial private static final long serialVersionUID = 1;

  DamagedException(String message) {
    super(message);
  }
}
