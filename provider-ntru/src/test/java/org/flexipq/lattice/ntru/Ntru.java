package org.flexipq.lattice.ntru;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;

/** Short calls for the tests. */
final class Ntru {
  private Ntru() {}

  static KeyPair generate(NtruParameters set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("NTRUSVES");
    generator.initialize(set, Samples.random(set.n));
    return generator.genKeyPair();
  }

  static byte[] encrypt(Key key, byte[] message, NtruMultiplication method, SecureRandom random)
      throws GeneralSecurityException {
    Cipher cipher = Registry.getAsymmetricBlockCipher("NTRUSVES");
    cipher.initEncrypt(key, method, random);
    return cipher.doFinal(message);
  }

  static byte[] decrypt(Key key, byte[] ciphertext, NtruMultiplication method)
      throws GeneralSecurityException {
    Cipher cipher = Registry.getAsymmetricBlockCipher("NTRUSVES");
    cipher.initDecrypt(key, method);
    return cipher.doFinal(ciphertext);
  }

  static void assertRefused(Key key, byte[] ciphertext, NtruMultiplication method) {
    assertThatThrownBy(() -> decrypt(key, ciphertext, method))
        .isExactlyInstanceOf(BadPaddingException.class)
        .hasMessage("decryption failed")
        .hasNoCause();
  }
}
