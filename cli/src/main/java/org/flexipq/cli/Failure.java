package org.flexipq.cli;

import java.io.IOException;
import java.io.Serial;
import java.nio.file.Path;
import org.flexipq.api.internal.Failures;

/** Ends a verb with exit status 2. Its message is the one line that the user sees. */
final class Failure extends Exception {
  @Serial private static final long serialVersionUID = 1;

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
}
