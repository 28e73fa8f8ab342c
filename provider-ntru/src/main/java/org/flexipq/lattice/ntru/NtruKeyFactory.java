package org.flexipq.lattice.ntru;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/** Reads X.509, PKCS#8 and raw keys of all three families. */
final class NtruKeyFactory extends KeyFactory {
  static KeyFactory create() {
    return new NtruKeyFactory();
  }

  NtruPublicKey publicKey(Key key) throws InvalidKeyException {
    return translateKey(key, NtruPublicKey.class);
  }

  NtruPrivateKey privateKey(Key key) throws InvalidKeyException {
    return translateKey(key, NtruPrivateKey.class);
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    Envelopes.Opened key = Envelopes.open(KeyInfo.parsePublic(encoding));
    return NtruPublicKey.decode(key.set(), key.raw());
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      Envelopes.Opened key = Envelopes.open(info);
      return decodeAndWipe(key.set(), key.raw());
    }
  }

  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof NtruParameters set
        ? RawKeys.decodePublic(set, raw.getEncoded())
        : super.publicFromSpec(spec);
  }

  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof NtruParameters set
        ? decodeAndWipe(set, raw.getEncoded())
        : super.privateFromSpec(spec);
  }

  @Override
  protected boolean owns(Key key) {
    return key instanceof NtruPublicKey || key instanceof NtruPrivateKey;
  }

  private static PrivateKey decodeAndWipe(NtruParameters set, byte[] raw)
      throws InvalidKeySpecException {
    try {
      return RawKeys.decodePrivate(set, raw);
    } finally {
      Secret.wipe(raw);
    }
  }
}
