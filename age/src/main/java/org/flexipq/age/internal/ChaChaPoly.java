package org.flexipq.age.internal;

import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;

/**
 * The JDK's ChaCha20-Poly1305 (RFC 8439) under one key, without associated data. JDK 17 refuses the
 * same nonce twice running, even to decrypt.
 */
final class ChaChaPoly {
  static final int NONCE_SIZE = 12;
  static final int TAG_SIZE = 16;

  private final Cipher cipher = JdkProviders.cipher("ChaCha20-Poly1305");
  private final SecretKey key;

  /** Wipes the array. The JDK keeps a copy, which cannot be wiped. */
  ChaChaPoly(byte[] key) {
    this.key = new SecretKeySpec(key, "ChaCha20");
    Secret.wipe(key);
  }

  void seal(byte[] nonce, byte[] plain, int offset, int length, byte[] sealed)
      throws GeneralSecurityException {
    cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(nonce));
    cipher.doFinal(plain, offset, length, sealed, 0);
  }

  /**
   * Opens the first {@code length} bytes of {@code sealed}.
   *
   * @throws BadPaddingException if the tag is wrong
   */
  void open(byte[] nonce, byte[] sealed, int length, byte[] plain) throws GeneralSecurityException {
    cipher.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(nonce));
    cipher.doFinal(sealed, 0, length, plain, 0);
  }
}
