package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/** Decodes X.509 and PKCS#8 keys, and makes keys from their raw bytes. */
final class HssKeyFactory extends KeyFactory {
  private static final byte OCTET_STRING = 4;

  static KeyFactory create() {
    return new HssKeyFactory();
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    KeyInfo info = KeyInfo.parsePublic(encoding);
    if (info.oid().equals(LmsRegistrar.OWN_OID)) {
      // A key pair in one PKCS#8 encoding (RFC 5958) names only the private key's algorithm. So the
      // JDK's PEMDecoder brings the public key under that OID.
      return decodeRaw(PrivateKeyEncoding.decodeSet(info.parameters()), info.key());
    }
    byte[] key = requireStandardOid(info).key();
    // Bouncy Castle up to 1.78.1 wraps the key in an OCTET STRING. The key itself starts with 0.
    boolean isWrapped = key.length > 0 && key[0] == OCTET_STRING;
    return HssPublicKey.decode(isWrapped ? Der.parse(key).octets() : key);
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return info.oid().equals(LmsRegistrar.OWN_OID)
          ? PrivateKeyEncoding.decode(info)
          : BouncyCastlePrivateKey.decode(requireStandardOid(info));
    }
  }

  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof HssParameters set
        ? decodeRaw(set, raw.getEncoded())
        : super.publicFromSpec(spec);
  }

  /** Takes an HSS key or, for a set of one level, a bare LMS key. */
  private static HssPublicKey decodeRaw(HssParameters set, byte[] bytes)
      throws InvalidKeySpecException {
    HssPublicKey key =
        bytes.length == set.top().publicKeySize()
            ? HssPublicKey.decodeBare(bytes)
            : HssPublicKey.decode(bytes);
    if (!key.parameterSet().equals(set.publicPart())) {
      throw new InvalidKeySpecException("it is a key of " + key.parameterSet() + ", not of " + set);
    }
    return key;
  }

  /**
   * Takes SEED || I, for known answers. It takes one level only: nothing would notice if the lower
   * levels were named wrongly, and an upper leaf would then sign a second public key.
   */
  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    if (!(spec instanceof RawKeySpec raw && raw.parameterSet() instanceof HssParameters set)) {
      return super.privateFromSpec(spec);
    }
    byte[] bytes = raw.getEncoded();
    try {
      if (set.levelCount() > 1 || bytes.length != set.top().n() + LmsParameters.IDENTIFIER_SIZE) {
        throw new InvalidKeySpecException(
            "a raw private key is the seed and the identifier of a set of one level");
      }
      Fields fields = new Fields(ByteBuffer.wrap(bytes));
      byte[] seed = fields.bytes(set.top().n());
      HssForest forest = new HssForest(set, fields.bytes(LmsParameters.IDENTIFIER_SIZE), seed);
      return HssPrivateKey.generate(forest, Progress.NONE.interruptible());
    } finally {
      Secret.wipe(bytes);
    }
  }

  @Override
  protected boolean owns(Key key) {
    return key instanceof HssPublicKey || key instanceof HssPrivateKey;
  }

  private static KeyInfo requireStandardOid(KeyInfo info) throws InvalidKeySpecException {
    if (!info.oid().equals(LmsRegistrar.OID)) {
      throw new InvalidKeySpecException(
          "its algorithm is " + info.oid() + ", not " + LmsRegistrar.NAME);
    }
    info.requireNoParameters();
    return info;
  }
}
