package org.flexipq.api.state;

import java.util.List;
import java.util.Optional;

/**
 * What one store counted for one key when it was read. It covers all ranges of the key that the
 * store has. Indices that a signer has reserved in a block count as spent.
 */
public final class KeyStatus {
  private final String fingerprint;
  private final IndexSet free;
  private final IndexSet spent;
  private final Optional<String> problem;

  KeyStatus(String fingerprint, IndexSet free, IndexSet spent, Optional<String> problem) {
    this.fingerprint = fingerprint;
    this.free = free;
    this.spent = spent;
    this.problem = problem;
  }

  /** Returns the key's fingerprint. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Returns how many more signatures the store allows. With a {@link #problem}, that is none. */
  public long signaturesLeft() {
    return free.size();
  }

  /** Returns the indices that may still sign, in ascending order. */
  public List<IndexRange> free() {
    return free.ranges();
  }

  /** Returns the indices that have signed, or may have, in ascending order. */
  public List<IndexRange> spent() {
    return spent.ranges();
  }

  /**
   * Returns why the key refuses to sign, and how to recover, if its counter is damaged, lost or has
   * gone back, or if the end of its journal is damaged. The wording may change.
   */
  public Optional<String> problem() {
    return problem;
  }

  @Override
  public String toString() {
    return problem.orElseGet(
        () -> Fingerprint.inMessage(fingerprint) + " has " + signaturesLeft() + " signatures left");
  }
}
