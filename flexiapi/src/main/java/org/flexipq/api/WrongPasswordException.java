package org.flexipq.api;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;

/** An encrypted key does not open with the password given, or none was given. */
public final class WrongPasswordException extends InvalidKeySpecException {
  @Serial private static final long serialVersionUID = 1;

  WrongPasswordException(String message) {
    super(message);
  }
}
