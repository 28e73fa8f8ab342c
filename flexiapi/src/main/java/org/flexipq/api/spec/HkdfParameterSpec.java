package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;

/** The public inputs of HKDF (RFC 5869). Either may be empty. */
public final class HkdfParameterSpec implements AlgorithmParameterSpec {
  private final byte[] salt;
  private final byte[] info;

  /** Copies the salt, and the info that binds a key to its purpose. */
  public HkdfParameterSpec(byte[] salt, byte[] info) {
    this.salt = salt.clone();
    this.info = info.clone();
  }

  /** Returns the salt. */
  public byte[] getSalt() {
    return salt.clone();
  }

  /** Returns the info. */
  public byte[] getInfo() {
    return info.clone();
  }
}
