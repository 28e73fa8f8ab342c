package org.flexipq.age.internal;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Optional;
import javax.crypto.BadPaddingException;
import org.flexipq.api.internal.Secret;

/** The 16 random bytes from which all keys of one file come. Closing it wipes them. */
final class FileKey implements AutoCloseable {
  private static final int SIZE = 16;

  /** The bytes in the body of a stanza. */
  static final int WRAPPED_SIZE = SIZE + ChaChaPoly.TAG_SIZE;

  /** The bytes in a header's MAC. */
  static final int MAC_SIZE = Kdf.SIZE;

  private final byte[] bytes = new byte[SIZE];

  private FileKey() {}

  static FileKey generate(SecureRandom random) {
    FileKey fileKey = new FileKey();
    random.nextBytes(fileKey.bytes);
    return fileKey;
  }

  /**
   * Opens a stanza's body of {@link #WRAPPED_SIZE} bytes, and wipes {@code key}. The result is
   * empty if the tag is wrong, as it is in a stanza for someone else.
   */
  static Optional<FileKey> unwrap(byte[] key, byte[] nonce, byte[] body) {
    FileKey fileKey = new FileKey();
    try {
      new ChaChaPoly(key).open(nonce, body, WRAPPED_SIZE, fileKey.bytes);
      return Optional.of(fileKey);
    } catch (BadPaddingException wrongTag) {
      return Optional.empty();
    } catch (GeneralSecurityException e) {
      throw new ProviderException("ChaCha20-Poly1305 failed", e);
    }
  }

  /** Returns a stanza's body, and wipes {@code key}. */
  byte[] wrap(byte[] key, byte[] nonce) {
    byte[] body = new byte[WRAPPED_SIZE];
    try {
      new ChaChaPoly(key).seal(nonce, bytes, 0, SIZE, body);
    } catch (GeneralSecurityException e) {
      throw new ProviderException("ChaCha20-Poly1305 failed", e);
    }
    return body;
  }

  /** HMAC(HKDF(file key, no salt, "header"), covered). */
  byte[] headerMac(byte[] covered) {
    byte[] macKey = Kdf.hkdf(bytes, new byte[0], "header");
    byte[] mac = Kdf.hmac(macKey, covered);
    Secret.wipe(macKey);
    return mac;
  }

  /** HKDF(file key, nonce, "payload"). */
  byte[] payloadKey(byte[] nonce) {
    return Kdf.hkdf(bytes, nonce, "payload");
  }

  @Override
  public void close() {
    Secret.wipe(bytes);
  }
}
