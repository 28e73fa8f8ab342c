package org.flexipq.api.internal;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The envelope of a key: X.509's SubjectPublicKeyInfo, or PKCS#8's PrivateKeyInfo. */
public final class KeyInfo implements AutoCloseable {
  private final boolean isPrivate;
  private final String oid;
  private final @Nullable Der parameters;
  private final boolean hasNullParameters;
  private final byte[] key;

  /** What follows the key in PKCS#8: perhaps attributes, and perhaps the public key. */
  private final List<Der> optionalFields;

  private KeyInfo(boolean isPrivate, Der algorithm, byte[] key, List<Der> optionalFields)
      throws InvalidKeySpecException {
    this.optionalFields = optionalFields;
    List<Der> fields = algorithm.sequence(1, 2);
    this.isPrivate = isPrivate;
    this.key = key;
    oid = fields.get(0).oid();
    // Some builds of JDK 17 add a NULL to a certificate's key before they pass it on.
    hasNullParameters = fields.size() == 2 && fields.get(1).isNull();
    parameters = fields.size() == 1 || hasNullParameters ? null : fields.get(1);
  }

  /** Parses either envelope. Attributes inside PKCS#8 are ignored. */
  public static KeyInfo parse(byte[] encoding) throws InvalidKeySpecException {
    Der whole = Der.parse(encoding);
    List<Der> fields = whole.sequence(2, 5);
    if (!fields.get(0).isInteger()) {
      if (fields.size() == 3) {
        throw new InvalidKeySpecException("it looks like a certificate, not a key");
      }
      return new KeyInfo(false, whole.sequence(2, 2).get(0), fields.get(1).bits(), List.of());
    }
    fields.get(0).integer("PKCS#8 version", 0, 1);
    byte[] key = whole.sequence(3, 5).get(2).octets();
    return new KeyInfo(true, fields.get(1), key, fields.subList(3, fields.size()));
  }

  public static KeyInfo parsePublic(byte[] encoding) throws InvalidKeySpecException {
    KeyInfo info = parse(encoding);
    if (info.isPrivate) {
      throw new InvalidKeySpecException("it is a private key, not a public one");
    }
    return info;
  }

  public static KeyInfo parsePrivate(byte[] encoding) throws InvalidKeySpecException {
    KeyInfo info = parse(encoding);
    if (!info.isPrivate) {
      throw new InvalidKeySpecException("it is a public key, not a private one");
    }
    return info;
  }

  public static byte[] encodePublic(String oid, @Nullable Der parameters, byte[] key) {
    return Der.sequenceOf(algorithm(oid, parameters), Der.bitsOf(key)).encode();
  }

  public static byte[] encodePrivate(String oid, @Nullable Der parameters, byte[] key) {
    return Der.sequenceOf(Der.integerOf(0), algorithm(oid, parameters), Der.octetsOf(key)).encode();
  }

  /** Encodes a private key that is one value, and leaves no copy of that but the result. */
  public static byte[] encodePrivate(String oid, @Nullable Der parameters, Der key) {
    byte[] inner = key.encode();
    try {
      return encodePrivate(oid, parameters, inner);
    } finally {
      Secret.wipe(inner);
    }
  }

  public boolean isPrivate() {
    return isPrivate;
  }

  public String oid() {
    return oid;
  }

  public Der parameters() throws InvalidKeySpecException {
    if (parameters == null) {
      throw new InvalidKeySpecException("its parameters are missing");
    }
    return parameters;
  }

  public boolean hasNullParameters() {
    return hasNullParameters;
  }

  public void requireNoParameters() throws InvalidKeySpecException {
    if (parameters != null) {
      throw new InvalidKeySpecException("it has parameters, but " + oid + " takes none");
    }
  }

  /** Returns the contents: the array itself, so that it can be wiped. */
  public byte[] key() {
    return key;
  }

  /** Returns the public key that PKCS#8 may hold under the tag 1 (RFC 5958, section 2). */
  public Optional<byte[]> publicKey() throws InvalidKeySpecException {
    for (Der field : optionalFields) {
      if (field.hasTag(1)) {
        return Optional.of(field.taggedBits());
      }
    }
    return Optional.empty();
  }

  /** Wipes the key's bytes. */
  @Override
  public void close() {
    Secret.wipe(key);
  }

  private static Der algorithm(String oid, @Nullable Der parameters) {
    return parameters == null
        ? Der.sequenceOf(Der.oidOf(oid))
        : Der.sequenceOf(Der.oidOf(oid), parameters);
  }
}
