package org.flexipq.mceliece;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.stream.Stream;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.internal.KeyInfo;

/** Reads the keys of one of the two schemes, in any dialect. */
final class McElieceKeyFactory extends KeyFactory {
  private final String algorithm;

  McElieceKeyFactory(String algorithm) {
    this.algorithm = algorithm;
  }

  static KeyFactory create(String algorithm) {
    return new McElieceKeyFactory(algorithm);
  }

  McEliecePublicKey publicKey(Key key) throws InvalidKeyException {
    return translateKey(key, McEliecePublicKey.class);
  }

  McEliecePrivateKey privateKey(Key key) throws InvalidKeyException {
    return translateKey(key, McEliecePrivateKey.class);
  }

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    return McEliecePublicKey.decode(checked(KeyInfo.parsePublic(encoding)));
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return PrivateKeyEncoding.decode(checked(info), encoding);
    }
  }

  @Override
  protected boolean owns(Key key) {
    return (key instanceof McEliecePublicKey || key instanceof McEliecePrivateKey)
        && key.getAlgorithm().equals(algorithm);
  }

  private KeyInfo checked(KeyInfo info) throws InvalidKeySpecException {
    String found =
        Stream.of(KeyPurpose.values())
            .filter(form -> form.oid.equals(info.oid()))
            .map(KeyPurpose::algorithm)
            .findFirst()
            .orElse(info.oid());
    if (!found.equals(algorithm)) {
      throw new InvalidKeySpecException("its algorithm, " + found + ", is not " + algorithm);
    }
    return info;
  }
}
