package org.flexipq.api.internal;

/** Logs what an operator should know. The logger is looked up late, as that is slow. */
public final class Warnings {
  private Warnings() {}

  public static void log(String message) {
    System.getLogger("org.flexipq").log(System.Logger.Level.WARNING, Failures.printable(message));
  }
}
