package org.flexipq.api.spec;

import static java.util.Objects.requireNonNull;

import org.flexipq.api.ParameterSet;

/** A public or private key as its scheme's bare bytes, which do not say what set they are of. */
public final class RawKeySpec extends java.security.spec.EncodedKeySpec {
  private final ParameterSet parameterSet;

  /** Copies the bytes. */
  public RawKeySpec(ParameterSet parameterSet, byte[] key) {
    super(key);
    this.parameterSet = requireNonNull(parameterSet);
  }

  /** Returns the key's parameter set. */
  public ParameterSet parameterSet() {
    return parameterSet;
  }

  @Override
  public String getFormat() {
    return "RAW";
  }
}
