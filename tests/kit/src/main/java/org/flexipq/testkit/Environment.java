package org.flexipq.testkit;

import org.junit.jupiter.api.Assumptions;

/** What the scripts in {@code .ci} provide, and a plain build may lack. */
public final class Environment {
  private Environment() {}

  /** Returns a variable. If it is not set, the calling test is skipped, and prints the remedy. */
  public static String require(String variable, String remedy) {
    String value = System.getenv(variable);
    return value != null ? value : skip("it needs " + variable + ": " + remedy);
  }

  /** Skips the calling test, and prints why. */
  public static String skip(String reason) {
    System.out.println("Skipping a test, as " + reason);
    return Assumptions.abort(reason);
  }
}
