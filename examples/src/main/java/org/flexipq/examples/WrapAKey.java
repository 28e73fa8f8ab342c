package org.flexipq.examples;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import org.flexipq.jca.FlexiPQProvider;

/** Sends an AES key under a public key, through the JCA. */
public final class WrapAKey {
  private WrapAKey() {}

  /** Prints whether the key came back. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    Security.addProvider(new FlexiPQProvider());
    SecretKey aes = KeyGenerator.getInstance("AES").generateKey();

    // quote
    KeyPair keys = KeyPairGenerator.getInstance("NTRUSVES", "FlexiPQ").generateKeyPair();
    Cipher cipher = Cipher.getInstance("NTRUSVES", "FlexiPQ"); // javax.crypto

    cipher.init(Cipher.WRAP_MODE, keys.getPublic());
    byte[] wrapped = cipher.wrap(aes);

    cipher.init(Cipher.UNWRAP_MODE, keys.getPrivate());
    Key unwrapped = cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY);
    // end quote

    System.out.println("valid: " + aes.equals(unwrapped));
  }
}
