package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import javax.crypto.BadPaddingException;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;

/** Short ways to call the engines. */
final class McEliece {
  static final String KI = McElieceRegistrar.KOBARA_IMAI;
  static final String ORIGINAL = McElieceRegistrar.ORIGINAL;

  private McEliece() {}

  static KeyPair generate(String algorithm, String set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm);
    generator.initialize(new NamedParameterSpec("McEliece-" + set), Samples.random(1));
    return generator.genKeyPair();
  }

  static Cipher encrypter(Key key, McElieceOptions options, SecureRandom random)
      throws GeneralSecurityException {
    Cipher cipher = Registry.getCipher(key.getAlgorithm());
    cipher.initEncrypt(key, options, random);
    return cipher;
  }

  static Cipher decrypter(Key key, McElieceOptions options) throws GeneralSecurityException {
    Cipher cipher = Registry.getCipher(key.getAlgorithm());
    cipher.initDecrypt(key, options);
    return cipher;
  }

  /** Returns a cipher for each decoder. */
  static List<Cipher> decrypters(Key key, McElieceOptions options) throws GeneralSecurityException {
    return List.of(
        decrypter(key, options),
        decrypter(key, options.withDecoding(McElieceOptions.Decoding.PATTERSON)));
  }

  static void assertRefused(Cipher decrypter, byte[] ciphertext) {
    assertThatThrownBy(() -> decrypter.doFinal(ciphertext))
        .isExactlyInstanceOf(BadPaddingException.class)
        .hasMessage("decryption failed");
  }
}
