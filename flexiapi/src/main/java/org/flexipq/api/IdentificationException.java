package org.flexipq.api;

import java.io.Serial;
import java.security.GeneralSecurityException;

/** An identification has failed, and is over: a message was malformed, or the proof was wrong. */
public final class IdentificationException extends GeneralSecurityException {
  @Serial private static final long serialVersionUID = 1;

  /** Takes the cause, in words. */
  public IdentificationException(String message) {
    super(message);
  }

  /** Takes the cause, in words and as an exception. */
  public IdentificationException(String message, Throwable cause) {
    super(message, cause);
  }
}
