package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A context string, which says what a signature is for. A signature verifies only under the context
 * that it was made with. An algorithm that has no contexts refuses this spec. Immutable.
 */
public final class ContextParameterSpec implements AlgorithmParameterSpec {
  private final byte[] context;

  /** Copies the bytes. Each algorithm has its own limit on their number. */
  public ContextParameterSpec(byte[] context) {
    this.context = context.clone();
  }

  /** Returns a copy of the bytes. */
  public byte[] getContext() {
    return context.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ContextParameterSpec spec && Arrays.equals(context, spec.context);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(context);
  }
}
