package org.flexipq.api.state;

import java.io.Serial;

/** A key has no free index in its store: all are spent, split off or moved. */
public final class KeyExhaustedException extends StateException {
  @Serial private static final long serialVersionUID = 1;

  KeyExhaustedException(String message) {
    super(message);
  }
}
