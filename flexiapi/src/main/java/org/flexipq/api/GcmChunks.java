package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.internal.BuiltIns;
import org.flexipq.api.internal.ChunkCipher;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.HkdfParameterSpec;

/** The chunks of FlexiPQ's own format, under AES-256-GCM. */
final class GcmChunks implements ChunkCipher {
  private final Cipher gcm;
  private final SecretKey key;
  private final SecureRandom unused = new SecureRandom();

  /** Derives the key from the secret, which it wipes, and all that comes before the chunks. */
  GcmChunks(byte[] secret, byte[] header) {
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

  @Override
  public boolean lastChunkMayBeFull() {
    return false;
  }

  @Override
  public void seal(Place place, byte[] plain, int offset, int length, byte[] sealed)
      throws GeneralSecurityException {
    gcm.initEncrypt(key, nonce(place), unused);
    gcm.doFinal(plain, offset, length, sealed, 0);
  }

  @Override
  public void open(Place place, byte[] sealed, int length, byte[] plain)
      throws GeneralSecurityException {
    gcm.initDecrypt(key, nonce(place));
    gcm.doFinal(sealed, 0, length, plain, 0);
  }

  private static GCMParameterSpec nonce(Place place) {
    ByteBuffer nonce =
        ByteBuffer.allocate(12).putLong(place.number()).putInt(place.isLast() ? 1 : 0);
    return new GCMParameterSpec(Byte.SIZE * TAG_SIZE, nonce.array());
  }
}
