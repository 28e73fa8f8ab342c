package org.flexipq.api;

import java.io.Serial;
import java.security.GeneralSecurityException;

/** An identification has failed, and is over: a message was malformed, or the proof was wrong. */
public final class IdentificationException extends GeneralSecurityException {
  @Serial private static final long serialVersionUID = 1;

  /** Makes an exception whose message names the cause. */
  public IdentificationException(String message) {
    super(message);
  }

  /** Makes an exception with a message, and the exception that caused it. */
  public IdentificationException(String message, Throwable cause) {
    super(message, cause);
  }
}
