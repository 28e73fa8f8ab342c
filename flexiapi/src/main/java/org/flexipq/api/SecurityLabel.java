package org.flexipq.api;

import java.util.Locale;

/**
 * How far a parameter set can be trusted.
 *
 * @param bits the base-2 logarithm of the estimated cost of the best known classical attack
 * @param status who stands behind it
 * @param caveat what else a user should know, in a few words; or empty
 */
public record SecurityLabel(int bits, Status status, String caveat) {

  /** The standing of a parameter set. */
  public enum Status {
    /** Defined by an RFC or by NIST. */
    STANDARD,
    /** No known attack below 128 bits, and no standard. */
    RESEARCH,
    /** Below 128 bits, or broken. Never a default. */
    LEGACY
  }

  /** Refuses to call anything below 128 bits other than legacy. */
  public SecurityLabel {
    if (bits < 128 && status != Status.LEGACY) {
      throw new IllegalArgumentException(bits + " bits of security is legacy");
    }
  }

  /** Makes a label with no caveat. */
  public SecurityLabel(int bits, Status status) {
    this(bits, status, "");
  }

  @Override
  public String toString() {
    return status.name().toLowerCase(Locale.ROOT)
        + ", "
        + bits
        + " bits"
        + (caveat.isEmpty() ? "" : ", " + caveat);
  }
}
