package org.flexipq.api.internal;

import org.flexipq.api.ParameterSet;

/**
 * A parameter set whose valid signatures can be shorter than a verifier's {@code getSignatureSize}.
 * Those of any other set have exactly that size.
 */
public interface VariableSignatureSize extends ParameterSet {
  /** Tells whether that holds for this very set. It may hold only for some sets of a class. */
  default boolean hasVariableSignatureSize() {
    return true;
  }
}
