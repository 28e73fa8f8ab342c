package org.flexipq.hashsig.xmss;

import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/** Decodes the keys of one variant, and makes private keys from {@link XmssSeeds}. */
final class XmssKeyFactory extends KeyFactory {
  private final Variant variant;

  XmssKeyFactory(Variant variant) {
    this.variant = variant;
  }

  static KeyFactory create(Variant variant) {
    return new XmssKeyFactory(variant);
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    return PublicKeyEncoding.decode(variant, KeyInfo.parsePublic(encoding));
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      if (info.oid().equals(variant.bouncyCastleOid)) {
        return BouncyCastlePrivateKey.decodeFields(variant, info);
      }
      if (info.oid().equals(variant.rfc9802Oid)) {
        return BouncyCastlePrivateKey.decodeRaw(variant, info);
      }
      if (variant == Variant.XMSS && info.oid().equals(variant.draftOid)) {
        return BotanPrivateKey.decode(info);
      }
      return PrivateKeyEncoding.decode(variant, info);
    }
  }

  /** Takes the root and the seed, with or without RFC 8391's identifier before them. */
  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw
            && raw.parameterSet() instanceof XmssParameters set
            && set.variant() == variant
        ? PublicKeyEncoding.decodeRaw(set, raw.getEncoded())
        : super.publicFromSpec(spec);
  }

  /** Takes {@link XmssSeeds}, or the reference implementation's private key as a raw one. */
  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    if (spec instanceof RawKeySpec raw
        && raw.parameterSet() instanceof XmssParameters set
        && set.variant() == variant) {
      byte[] bytes = raw.getEncoded();
      try {
        return ReferencePrivateKey.decode(set, bytes);
      } finally {
        Secret.wipe(bytes);
      }
    }
    if (!(spec instanceof XmssSeeds given)) {
      return super.privateFromSpec(spec);
    }
    if (given.parameters().variant() != variant) {
      throw new InvalidKeySpecException(given.parameters() + " is not a set of " + variant);
    }
    XmssSeeds seeds = given.copy();
    if (seeds.isDestroyed()) {
      throw new InvalidKeySpecException("the seeds have been destroyed");
    }
    return XmssPrivateKey.generate(seeds, Progress.NONE.interruptible());
  }

  @Override
  protected boolean owns(Key key) {
    return (key instanceof XmssPublicKey || key instanceof XmssPrivateKey)
        && key.getAlgorithm().equals(variant.name());
  }
}
