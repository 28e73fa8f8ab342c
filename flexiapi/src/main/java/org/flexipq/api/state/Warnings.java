package org.flexipq.api.state;

import org.flexipq.api.internal.Failures;

/** Logs what an operator should know. The logger is looked up late, as that is slow. */
final class Warnings {
  private Warnings() {}

  static void log(String message) {
    System.getLogger("org.flexipq").log(System.Logger.Level.WARNING, Failures.printable(message));
  }
}
