package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.SphincsParameters.PRIVATE_KEY_SIZE;
import static org.flexipq.hashsig.sphincs.SphincsParameters.PUBLIC_KEY_SIZE;

import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Arrays;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/**
 * Reads raw keys, and Bouncy Castle's encodings. BLAKE has none, so it gets the same under our OID.
 */
final class SphincsKeyFactory extends KeyFactory {
  static KeyFactory create() {
    return new SphincsKeyFactory();
  }

  static String oid(SphincsParameters set) {
    return set.treeDigestOid() != null
        ? SphincsRegistrar.BOUNCY_CASTLE_OID
        : SphincsRegistrar.OWN_OID;
  }

  /** Returns a version, and for Bouncy Castle's variants the hash of seeds. */
  static Der keyParams(SphincsParameters set) {
    String digest = set.treeDigestOid();
    return digest != null
        ? Der.sequenceOf(Der.integerOf(0), Der.sequenceOf(Der.oidOf(digest)))
        : Der.sequenceOf(Der.integerOf(1));
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    KeyInfo info = KeyInfo.parsePublic(encoding);
    return new SphincsPublicKey(setOf(info), sized(info.key(), PUBLIC_KEY_SIZE));
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return new SphincsPrivateKey(
          setOf(info), sized(Der.parse(info.key()).octets(), PRIVATE_KEY_SIZE));
    }
  }

  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof SphincsParameters set
        ? new SphincsPublicKey(set, sized(raw.getEncoded(), PUBLIC_KEY_SIZE))
        : super.publicFromSpec(spec);
  }

  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof SphincsParameters set
        ? new SphincsPrivateKey(set, sized(raw.getEncoded(), PRIVATE_KEY_SIZE))
        : super.privateFromSpec(spec);
  }

  @Override
  protected boolean owns(Key key) {
    return key instanceof SphincsPublicKey || key instanceof SphincsPrivateKey;
  }

  private static SphincsParameters setOf(KeyInfo info) throws InvalidKeySpecException {
    for (SphincsParameters set : SphincsParameters.ALL) {
      if (info.oid().equals(oid(set))
          && Arrays.equals(info.parameters().encode(), keyParams(set).encode())) {
        return set;
      }
    }
    throw new InvalidKeySpecException(
        "its algorithm, " + info.oid() + ", and its parameters name no variant of SPHINCS256");
  }

  private static byte[] sized(byte[] key, int size) throws InvalidKeySpecException {
    if (key.length != size) {
      Secret.wipe(key);
      throw new InvalidKeySpecException(
          "this key of SPHINCS256 has " + key.length + " bytes, not " + size);
    }
    return key;
  }
}
