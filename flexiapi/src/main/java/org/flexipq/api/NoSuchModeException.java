package org.flexipq.api;

import java.io.Serial;
import java.security.NoSuchAlgorithmException;

/** No {@link Mode} has the name asked for. */
public final class NoSuchModeException extends NoSuchAlgorithmException {
  @Serial private static final long serialVersionUID = 1;

  NoSuchModeException(String name, Throwable cause) {
    super("no Mode is named " + name, cause);
  }
}
