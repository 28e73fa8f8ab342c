package org.flexipq.api.state;

import java.io.Serial;

/** The store does not know which indices a key has used. See {@link StatefulKey#adopt(long)}. */
public final class NoCounterException extends StateException {
  @Serial private static final long serialVersionUID = 1;

  NoCounterException(String message) {
    super(message);
  }
}
