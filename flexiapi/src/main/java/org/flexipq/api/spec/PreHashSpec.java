package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hash function of an algorithm such as {@code HASH-SLH-DSA}, for {@code setParameter}, and who
 * applies it. The signature is the same whether the engine or the caller hashes the message. An
 * algorithm that signs the message itself refuses this spec. Immutable.
 */
public final class PreHashSpec implements AlgorithmParameterSpec {
  private final String hash;
  private final boolean isPrecomputed;

  private PreHashSpec(String hash, boolean isPrecomputed) {
    this.hash = Objects.requireNonNull(hash);
    this.isPrecomputed = isPrecomputed;
  }

  /** The engine gets the message, and hashes it with this function, such as {@code SHA-384}. */
  public static PreHashSpec of(String hash) {
    return new PreHashSpec(hash, false);
  }

  /**
   * The engine gets the message's digest, which was computed elsewhere with this function. Input of
   * any other length makes {@code sign} and {@code verify} throw a {@code SignatureException}.
   */
  public static PreHashSpec precomputed(String hash) {
    return new PreHashSpec(hash, true);
  }

  /** Returns the name of the hash function. */
  public String getHash() {
    return hash;
  }

  /** Tells whether the engine gets a digest, and not the message. */
  public boolean isPrecomputed() {
    return isPrecomputed;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PreHashSpec spec
        && hash.equals(spec.hash)
        && isPrecomputed == spec.isPrecomputed;
  }

  @Override
  public int hashCode() {
    return Objects.hash(hash, isPrecomputed);
  }
}
