package org.flexipq.cli;

import java.io.IOException;
import java.io.Serial;
import java.nio.file.Path;
import org.flexipq.api.internal.Failures;

/** Ends a verb with exit status 2. Its message is the one line that the user sees. */
final class Failure extends Exception {
  @Serial private static final long serialVersionUID = 1;

  private boolean isSilent;

  Failure(String message) {
    super(message);
  }

  Failure(String message, Throwable cause) {
    super(message, cause);
  }

  static Failure reading(Path file, IOException e) {
    return new Failure(
        "cannot read "
            + (Inputs.isStandard(file) ? "standard input" : file)
            + ": "
            + Failures.reason(e),
        e);
  }

  static Failure writing(Path file, IOException e) {
    return new Failure(
        "cannot write "
            + (StandardOutput.isNamed(file) ? "standard output" : file)
            + ": "
            + Failures.reason(e),
        e);
  }

  /**
   * Returns the failure of a write to standard output. A reader that closes its pipe has had
   * enough, as {@code head} does, and the user then needs no message.
   */
  static Failure printing(IOException e) {
    Failure failure = new Failure("cannot write standard output: " + Failures.reason(e), e);
    failure.isSilent = StandardOutput.isClosedPipe(e);
    return failure;
  }

  /** Tells whether the exit status alone should report this failure. */
  boolean isSilent() {
    return isSilent;
  }
}
