package org.flexipq.api;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Decodes keys, and translates those of other providers. Malformed input gets a checked exception
 * that names the cause.
 */
public abstract class KeyFactory {
  /** For schemes. */
  protected KeyFactory() {}

  /** Decodes an X.509 {@code SubjectPublicKeyInfo}. */
  protected abstract PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException;

  /** Decodes a PKCS#8 {@code PrivateKeyInfo}, which is wiped afterwards. */
  protected abstract PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException;

  /** Tells whether the scheme's engines can use this object as it is. */
  protected abstract boolean owns(Key key);

  /** Makes a public key from a spec of the scheme's own. By default there is none. */
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    throw unsupported(spec, "public");
  }

  /** Makes a private key from a spec of the scheme's own. By default there is none. */
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    throw unsupported(spec, "private");
  }

  /** Makes a public key from an {@link X509EncodedKeySpec} or a spec of the scheme's own. */
  public final PublicKey generatePublic(@Nullable KeySpec spec) throws InvalidKeySpecException {
    if (spec == null) {
      throw new InvalidKeySpecException("the key spec is null");
    }
    return spec instanceof X509EncodedKeySpec encoded
        ? decodePublic(encoded.getEncoded())
        : publicFromSpec(spec);
  }

  /** Makes a private key from a {@link PKCS8EncodedKeySpec} or a spec of the scheme's own. */
  public final PrivateKey generatePrivate(@Nullable KeySpec spec) throws InvalidKeySpecException {
    if (spec == null) {
      throw new InvalidKeySpecException("the key spec is null");
    }
    return spec instanceof PKCS8EncodedKeySpec encoded
        ? decodeAndWipe(encoded.getEncoded())
        : privateFromSpec(spec);
  }

  /**
   * Returns a key's {@link X509EncodedKeySpec} or {@link PKCS8EncodedKeySpec}, or its {@link
   * RawKeySpec} if that is the type asked for. A stateful private key has no raw form, since that
   * would lose its range of indices.
   */
  public final <T extends KeySpec> T getKeySpec(@Nullable Key key, @Nullable Class<T> type)
      throws InvalidKeySpecException {
    Key own;
    try {
      own = translateKey(key);
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
    if (type == RawKeySpec.class) {
      return type.cast(rawSpec(own));
    }
    byte[] encoding = own.getEncoded();
    KeySpec spec =
        own instanceof PublicKey
            ? new X509EncodedKeySpec(encoding)
            : new PKCS8EncodedKeySpec(encoding);
    Secret.wipe(encoding);
    if (type == null || !type.isInstance(spec)) {
      throw new InvalidKeySpecException("this key's spec is " + spec.getClass().getSimpleName());
    }
    return type.cast(spec);
  }

  /** Returns the key itself if it is this scheme's, or else decodes its encoding. */
  public final Key translateKey(@Nullable Key key) throws InvalidKeyException {
    if (key == null) {
      throw new InvalidKeyException("the key is null");
    }
    if (key instanceof PrivateKey secret && secret.isDestroyed()) {
      throw new InvalidKeyException("the key has been destroyed");
    }
    if (owns(key)) {
      return key;
    }
    byte[] encoding = key.getEncoded();
    boolean isRaw = ForeignRawKeySpec.FORMAT.equalsIgnoreCase(key.getFormat());
    try {
      if (encoding != null && key instanceof PublicKey) {
        return isRaw
            ? publicFromSpec(new ForeignRawKeySpec(key, encoding))
            : decodePublic(encoding);
      }
      if (encoding != null && key instanceof PrivateKey && isRaw) {
        return privateFromSpec(new ForeignRawKeySpec(key, encoding));
      }
      if (encoding != null && key instanceof PrivateKey) {
        // A careless key class returns the array that it keeps, so wipe only a copy.
        return decodeAndWipe(encoding.clone());
      }
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
    throw new InvalidKeyException("this " + key.getAlgorithm() + " key is not X.509 or PKCS#8");
  }

  /**
   * Translates a key as {@link #translateKey(Key)} does, and refuses it unless it is the half that
   * an engine needs.
   */
  protected final <K extends Key> K translateKey(@Nullable Key key, Class<K> half)
      throws InvalidKeyException {
    Key own = translateKey(key);
    if (!half.isInstance(own)) {
      throw new InvalidKeyException(
          own instanceof PublicKey
              ? "this is a public key, and the private one is needed"
              : "this is a private key, and the public one is needed");
    }
    return half.cast(own);
  }

  private static RawKeySpec rawSpec(Key own) throws InvalidKeySpecException {
    if (!(own instanceof RawKey key)) {
      throw new InvalidKeySpecException("this " + own.getAlgorithm() + " key has no raw form");
    }
    byte[] raw = key.raw();
    RawKeySpec spec = new RawKeySpec(key.parameterSet(), raw);
    Secret.wipe(raw);
    return spec;
  }

  private PrivateKey decodeAndWipe(byte[] encoding) throws InvalidKeySpecException {
    try {
      return decodePrivate(encoding);
    } finally {
      Secret.wipe(encoding);
    }
  }

  private static InvalidKeySpecException unsupported(KeySpec spec, String half) {
    return new InvalidKeySpecException(
        "cannot make a " + half + " key from a " + spec.getClass().getSimpleName());
  }
}
