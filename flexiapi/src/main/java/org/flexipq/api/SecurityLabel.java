package org.flexipq.api;

import java.util.Locale;

/**
 * How far a parameter set can be trusted.
 *
 * <p>All labels use one scale, on which AES-128 has 128 bits. A set has n bits if the best known
 * classical attack is estimated to cost as much as a search for an AES key of n bits. That is 2^(n
 * + 15) bit operations.
 *
 * @param bits the set's place on that scale
 * @param status who stands behind it
 * @param caveat what else a user should know, in a few words; or empty
 */
public record SecurityLabel(int bits, Status status, String caveat) {

  /** The standing of a parameter set. */
  public enum Status {
    /** Defined by an RFC or by NIST, or a hybrid of such schemes, as its caveat then says. */
    STANDARD,
    /** No known attack below 128 bits, and no standard. */
    RESEARCH,
    /**
     * Below 128 bits, or broken. It is a default only where all of an algorithm's sets are legacy.
     */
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
