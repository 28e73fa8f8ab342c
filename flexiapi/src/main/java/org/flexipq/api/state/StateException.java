package org.flexipq.api.state;

import java.io.Serial;
import java.security.SignatureException;

/**
 * A counter is missing, damaged or out of reach, or cannot do what was asked. Nothing is signed.
 */
public class StateException extends SignatureException {
  @Serial private static final long serialVersionUID = 1;

  StateException(String message) {
    super(message);
  }

  StateException(String message, Throwable cause) {
    super(message, cause);
  }
}
