package org.flexipq.zk.keys;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/** Reads one algorithm's keys: X.509, PKCS#8 and raw. */
public final class PlainKeyFactory extends KeyFactory {
  /** Finds the set that an envelope names. */
  public interface Sets {
    KeySet of(KeyInfo info) throws InvalidKeySpecException;
  }

  private final String algorithm;
  private final Sets sets;

  public PlainKeyFactory(String algorithm, Sets sets) {
    this.algorithm = algorithm;
    this.sets = sets;
  }

  public PlainPublicKey publicKey(Key key) throws InvalidKeyException {
    return translateKey(key, PlainPublicKey.class);
  }

  public PlainPrivateKey privateKey(Key key) throws InvalidKeyException {
    return translateKey(key, PlainPrivateKey.class);
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    KeyInfo info = KeyInfo.parsePublic(encoding);
    return checkedPublic(sets.of(info), Der.parse(info.key()).octets());
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return checkedPrivate(sets.of(info), Der.parse(info.key()).octets());
    }
  }

  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof KeySet set
        ? checkedPublic(set, raw.getEncoded())
        : super.publicFromSpec(spec);
  }

  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof KeySet set
        ? checkedPrivate(set, raw.getEncoded())
        : super.privateFromSpec(spec);
  }

  @Override
  protected boolean owns(Key key) {
    return (key instanceof PlainPublicKey || key instanceof PlainPrivateKey)
        && key.getAlgorithm().equals(algorithm);
  }

  private PublicKey checkedPublic(KeySet set, byte[] raw) throws InvalidKeySpecException {
    check(set, raw, set.publicKeySize());
    set.checkPublic(raw);
    return new PlainPublicKey(set, raw);
  }

  /** Wipes the bytes. */
  private PrivateKey checkedPrivate(KeySet set, byte[] raw) throws InvalidKeySpecException {
    try {
      check(set, raw, set.privateKeySize());
      return new PlainPrivateKey(set, raw);
    } finally {
      Secret.wipe(raw);
    }
  }

  private void check(KeySet set, byte[] raw, int size) throws InvalidKeySpecException {
    if (!set.algorithm().equals(algorithm)) {
      throw new InvalidKeySpecException(
          "its algorithm, " + set.algorithm() + ", is not " + algorithm);
    }
    if (raw.length != size) {
      throw new InvalidKeySpecException(
          "this key of " + set.name() + " has " + raw.length + " bytes, not " + size);
    }
  }
}
