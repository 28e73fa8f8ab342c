package org.flexipq.api;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.security.KeyRep;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A public key that encodes as X.509. Two are equal if they were decoded from forms of one key. As
 * the JDK's keys do, it also equals another provider's key with the same encoding.
 */
public abstract class FlexiPublicKey implements FlexiKey, PublicKey {
  @Serial private static final long serialVersionUID = 1;

  /** For schemes. */
  protected FlexiPublicKey() {}

  /** Returns bytes that are the same for equal keys only. By default, the encoding. */
  protected byte[] identity() {
    return getEncoded();
  }

  @Override
  public final String getFormat() {
    return "X.509";
  }

  /** Returns the parameter set. On JDK 22 and later, this implements {@code AsymmetricKey}. */
  @SuppressWarnings("MissingOverride")
  public final AlgorithmParameterSpec getParams() {
    return parameterSet();
  }

  /**
   * Returns the encodings that other software needs in place of {@link #getEncoded}, by name. One
   * whose name starts with {@code raw} has no envelope, and any other is X.509.
   */
  public Map<String, byte[]> otherEncodings() {
    return Map.of();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    if (other instanceof FlexiPublicKey key) {
      return Arrays.equals(identity(), key.identity());
    }
    return other instanceof PublicKey foreign && Arrays.equals(identity(), foreign.getEncoded());
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(identity());
  }

  @Override
  public final String toString() {
    return parameterSet().name() + " public key " + fingerprint();
  }

  /** Serialises the key as its encoding. */
  @Serial
  protected final Object writeReplace() {
    return SerializedKey.of(this, KeyRep.Type.PUBLIC);
  }

  @Serial
  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("a key is serialised as its encoding");
  }
}
