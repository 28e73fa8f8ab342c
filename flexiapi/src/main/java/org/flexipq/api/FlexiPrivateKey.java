package org.flexipq.api;

import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.security.KeyRep;
import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * A private key that encodes as PKCS#8, compares in constant time and never prints a secret. Once
 * it is {@linkplain #destroy destroyed}, engines refuse it and {@link #getEncoded} throws {@link
 * IllegalStateException}.
 */
public abstract class FlexiPrivateKey implements FlexiKey, PrivateKey {
  @Serial private static final long serialVersionUID = 1;

  /** For schemes. */
  protected FlexiPrivateKey() {}

  /**
   * Returns the other half of the key pair.
   *
   * @throws UnsupportedOperationException for a {@link SingleUseKey}, which does not hold it
   */
  public abstract FlexiPublicKey publicKey();

  /** Overwrites this object's secrets. Copies and encodings made earlier keep theirs. */
  @Override
  public abstract void destroy();

  @Override
  public abstract boolean isDestroyed();

  /** Returns new bytes that are the same for equal keys only. By default, the encoding. */
  protected byte[] identity() {
    return getEncoded();
  }

  @Override
  public final String getFormat() {
    return "PKCS#8";
  }

  /** Returns the parameter set. On JDK 22 and later, this implements {@code AsymmetricKey}. */
  @SuppressWarnings("MissingOverride")
  public final AlgorithmParameterSpec getParams() {
    return parameterSet();
  }

  @Override
  public String fingerprint() {
    return publicKey().fingerprint();
  }

  @Override
  public ParameterSet parameterSet() {
    return publicKey().parameterSet();
  }

  @Override
  public String getAlgorithm() {
    return publicKey().getAlgorithm();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    if (!(other instanceof FlexiPrivateKey key) || isDestroyed() || key.isDestroyed()) {
      return this == other;
    }
    byte[] mine = new byte[0];
    try {
      mine = identity();
      return Secret.equalAndWipe(mine, key.identity());
    } catch (IllegalStateException e) {
      Secret.wipe(mine);
      if (isDestroyed() || key.isDestroyed()) {
        return this == other; // Another thread destroyed one of the keys after the check above.
      }
      throw e;
    }
  }

  @Override
  public final int hashCode() {
    return fingerprint().hashCode();
  }

  @Override
  public final String toString() {
    return parameterSet().name() + " private key " + fingerprint();
  }

  /** Serialises the key as its encoding. */
  @Serial
  protected final Object writeReplace() throws NotSerializableException {
    try {
      if (!isDestroyed()) {
        return SerializedKey.of(this, KeyRep.Type.PRIVATE);
      }
    } catch (IllegalStateException e) {
      if (!isDestroyed()) {
        throw e;
      }
    }
    throw new NotSerializableException("the key has been destroyed");
  }

  @Serial
  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("a key is serialised as its encoding");
  }
}
