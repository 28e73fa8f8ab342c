package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.internal.BuiltIns;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.HkdfParameterSpec;

/**
 * Seals or opens the chunks of one encrypted file, in order. A nonce holds the chunk's number, and
 * whether it is the last. The last chunk is the one that is not full, and may be empty.
 */
final class ChunkCipher {
  static final int SIZE = 1 << 16;
  static final int TAG_SIZE = 16;

  private final Cipher gcm;
  private final SecretKey key;
  private final SecureRandom unused = new SecureRandom();
  private long number;

  /** Derives the key from the secret, which it wipes, and all that comes before the chunks. */
  ChunkCipher(byte[] secret, byte[] header) {
    try {
      KeyDerivation hkdf = BuiltIns.get(Registry.KEY_DERIVATION, "HKDF-SHA256");
      hkdf.init(secret, new HkdfParameterSpec(new byte[0], header));
      byte[] bytes = hkdf.deriveKey(32);
      key = new SecretKeySpec(bytes, "AES");
      Secret.wipe(bytes);
      gcm = BuiltIns.get(Registry.CIPHER, "AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new ProviderException("HKDF failed", e);
    } finally {
      Secret.wipe(secret);
    }
  }

  /** Returns the bytes written. */
  int seal(byte[] plain, int offset, int length, byte[] sealed) {
    try {
      gcm.initEncrypt(key, nextNonce(length), unused);
      return gcm.doFinal(plain, offset, length, sealed, 0);
    } catch (GeneralSecurityException e) {
      throw new ProviderException("AES-GCM failed", e);
    }
  }

  /** Returns the bytes written. */
  @SuppressWarnings("UnusedException") // All failures look alike.
  int open(byte[] sealed, int length, byte[] plain) throws BadCiphertextException {
    try {
      gcm.initDecrypt(key, nextNonce(length - TAG_SIZE));
      return gcm.doFinal(sealed, 0, length, plain, 0);
    } catch (BadPaddingException e) {
      throw new BadCiphertextException();
    } catch (GeneralSecurityException e) {
      throw new ProviderException("AES-GCM failed", e);
    }
  }

  private GCMParameterSpec nextNonce(int length) {
    ByteBuffer nonce = ByteBuffer.allocate(12).putLong(number++).putInt(length < SIZE ? 1 : 0);
    return new GCMParameterSpec(Byte.SIZE * TAG_SIZE, nonce.array());
  }
}
