package org.flexipq.api;

import java.security.Key;

/** A public or private key of one of FlexiPQ's schemes. Immutable and thread-safe. */
public interface FlexiKey extends Key {
  /** Returns the parameter set. */
  ParameterSet parameterSet();

  /**
   * Returns 64 hex digits that identify the key pair. They are public, and the same for both halves
   * and for every encoding. Only the halves of a {@link SingleUseKey} have one each.
   */
  String fingerprint();
}
