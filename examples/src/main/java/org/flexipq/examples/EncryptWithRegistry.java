package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.SecretKey;
import org.flexipq.api.Cipher;
import org.flexipq.api.Registry;
import org.flexipq.api.SecretKeyGenerator;

/** Encrypts and decrypts with no JCA provider installed. */
public final class EncryptWithRegistry {
  private EncryptWithRegistry() {}

  /** Prints whether the message came back. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] message = "attack at dawn".getBytes(UTF_8);

    // quote
    SecretKeyGenerator generator = Registry.getSecretKeyGenerator("AES");
    generator.init(256, Registry.getSecureRandom("DRBG"));
    SecretKey key = generator.generateKey();

    Cipher cipher = Registry.getCipher("AES/GCM/NoPadding");
    cipher.initEncrypt(key); // draws an IV
    AlgorithmParameterSpec parameters = cipher.getParameters();
    byte[] ciphertext = cipher.doFinal(message);

    cipher.initDecrypt(key, parameters);
    byte[] plaintext = cipher.doFinal(ciphertext);
    // end quote

    System.out.println("valid: " + Arrays.equals(plaintext, message));
  }
}
