package org.flexipq.cmss;

import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/**
 * Decodes keys. A raw private key is FlexiProvider's two seeds, and gives the key that it would.
 */
final class CmssKeyFactory extends KeyFactory {
  static KeyFactory create() {
    return new CmssKeyFactory();
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    return FlexiProviderEncoding.decodePublic(KeyInfo.parsePublic(encoding));
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return info.oid().equals(CmssRegistrar.OWN_OID)
          ? OwnEncoding.decode(info)
          : FlexiProviderEncoding.decodePrivate(info);
    }
  }

  /** Takes the root of the main tree. */
  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    if (!(spec instanceof RawKeySpec raw && raw.parameterSet() instanceof CmssParameters set)) {
      return super.publicFromSpec(spec);
    }
    byte[] root = raw.getEncoded();
    if (root.length != set.n()) {
      throw new InvalidKeySpecException(
          "a public key of " + set + " has " + set.n() + " bytes, not " + root.length);
    }
    return new CmssPublicKey(set, root);
  }

  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    if (!(spec instanceof RawKeySpec raw && raw.parameterSet() instanceof CmssParameters set)) {
      return super.privateFromSpec(spec);
    }
    byte[] seeds = raw.getEncoded();
    try {
      if (seeds.length != 2 * set.n() || set.height() == 0) {
        throw new InvalidKeySpecException(
            "a raw key of CMSS needs a set with a height, and two seeds of " + set.n() + " bytes");
      }
      return CmssPrivateKey.generate(
          set,
          OneTimeSeeds.Chaining.FLEXIPROVIDER,
          Bytes.slice(seeds, 0, set.n()),
          Bytes.slice(seeds, set.n(), set.n()),
          Progress.NONE.interruptible());
    } finally {
      Secret.wipe(seeds);
    }
  }

  @Override
  protected boolean owns(Key key) {
    return key instanceof CmssPublicKey || key instanceof CmssPrivateKey;
  }
}
