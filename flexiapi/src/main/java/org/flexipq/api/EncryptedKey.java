package org.flexipq.api;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.flexipq.api.internal.BuiltIns;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.PasswordKey;
import org.flexipq.api.internal.Secret;

/** PKCS#8's EncryptedPrivateKeyInfo (RFC 5958), under PBES2 (RFC 8018). */
final class EncryptedKey {
  private static final String PBES2 = "1.2.840.113549.1.5.13";

  private EncryptedKey() {}

  /**
   * Tells whether DER is an encrypted key, which is a SEQUENCE of two fields that ends with an
   * OCTET STRING. A public key ends with a BIT STRING, and a plain private key has three fields or
   * more.
   */
  static boolean isOne(byte[] der) throws InvalidKeySpecException {
    Der whole = Der.parse(der);
    try {
      List<Der> fields = whole.sequence(2, 5);
      return fields.size() == 2 && fields.get(1).isOctets();
    } finally {
      whole.wipe();
    }
  }

  static byte[] seal(byte[] pkcs8, char[] password) {
    PasswordKey key = new PasswordKey(password);
    try {
      Cipher cipher = BuiltIns.get(Registry.CIPHER, "PBES2");
      cipher.initEncrypt(key);
      AlgorithmParameters parameters = BuiltIns.get(Registry.ALG_PARAMS, "PBES2");
      parameters.init(requireNonNull(cipher.getParameters()));
      Der algorithm = Der.sequenceOf(Der.oidOf(PBES2), Der.parse(parameters.getEncoded()));
      return Der.sequenceOf(algorithm, Der.octetsOf(cipher.doFinal(pkcs8))).encode();
    } catch (GeneralSecurityException | IOException e) {
      throw new ProviderException("cannot encrypt a key: " + e.getMessage(), e);
    } finally {
      key.destroy();
    }
  }

  static byte[] open(byte[] der, char[] password) throws InvalidKeySpecException {
    List<Der> fields = Der.parse(der).sequence(2, 2);
    List<Der> algorithm = fields.get(0).sequence(2, 2);
    if (!algorithm.get(0).oid().equals(PBES2)) {
      throw new InvalidKeySpecException(
          "it is encrypted with " + algorithm.get(0).oid() + ", not with PBES2");
    }
    byte[] ciphertext = fields.get(1).octets();
    Cipher cipher = decrypting(algorithm.get(1).encode(), password);
    byte[] pkcs8 = new byte[0];
    try {
      pkcs8 = cipher.doFinal(ciphertext);
      // One wrong password in 256 gives valid padding.
      Secret.wipe(KeyInfo.parsePrivate(pkcs8).key());
      return pkcs8;
    } catch (BadPaddingException | IllegalBlockSizeException | InvalidKeySpecException e) {
      Secret.wipe(pkcs8);
    }
    throw new WrongPasswordException("the password is wrong, or else the key is damaged");
  }

  private static Cipher decrypting(byte[] encodedParameters, char[] password)
      throws InvalidKeySpecException {
    PasswordKey key = new PasswordKey(password);
    try {
      AlgorithmParameters parameters = BuiltIns.get(Registry.ALG_PARAMS, "PBES2");
      parameters.init(encodedParameters);
      Cipher cipher = BuiltIns.get(Registry.CIPHER, "PBES2");
      cipher.initDecrypt(key, parameters.getParameterSpec(AlgorithmParameterSpec.class));
      return cipher;
    } catch (GeneralSecurityException | IOException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    } finally {
      key.destroy();
    }
  }
}
