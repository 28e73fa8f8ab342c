package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** Derives keys from a secret. */
public abstract class KeyDerivation {
  private byte @Nullable [] secret;
  private @Nullable AlgorithmParameterSpec parameters;

  /** For subclasses, which implement an algorithm. */
  protected KeyDerivation() {}

  /** Refuses parameters that {@link #derive} could not use. */
  protected abstract void check(AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException;

  /** Returns the most bytes that can be derived. */
  protected abstract int maxLength();

  /** Fills {@code key}. */
  protected abstract void derive(byte[] secret, AlgorithmParameterSpec parameters, byte[] key);

  /** Takes a copy of the secret, which {@link #deriveKey} wipes. */
  public final void init(byte[] secret, AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    forget();
    check(parameters);
    this.secret = secret.clone();
    this.parameters = parameters;
  }

  /**
   * Returns {@code length} bytes, and forgets the secret. To get several keys, derive their total
   * length at once, and split the result.
   *
   * @throws InvalidParameterException if the algorithm cannot give that many
   * @throws IllegalStateException unless {@link #init} came just before
   */
  public final byte[] deriveKey(int length) {
    if (secret == null || parameters == null) {
      throw new IllegalStateException("there is no secret: call init before each deriveKey");
    }
    try {
      if (length < 1 || length > maxLength()) {
        throw new InvalidParameterException(
            "the length is " + length + ", not from 1 to " + maxLength());
      }
      byte[] key = new byte[length];
      derive(secret, parameters, key);
      return key;
    } finally {
      forget();
    }
  }

  private void forget() {
    if (secret != null) {
      Secret.wipe(secret);
      secret = null;
    }
  }
}
