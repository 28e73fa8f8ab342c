package org.flexipq.age.internal;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import org.flexipq.api.internal.ChunkCipher;

/** The chunks of an age file, under ChaCha20-Poly1305. */
final class PayloadChunks implements ChunkCipher {
  /** The random bytes between the header and the first chunk, which salt the payload's key. */
  static final int NONCE_SIZE = 16;

  private final ChaChaPoly cipher;

  PayloadChunks(FileKey fileKey, byte[] nonce) {
    cipher = new ChaChaPoly(fileKey.payloadKey(nonce));
  }

  @Override
  public boolean lastChunkMayBeFull() {
    return true;
  }

  @Override
  public void seal(Place place, byte[] plain, int offset, int length, byte[] sealed)
      throws GeneralSecurityException {
    cipher.seal(nonceOf(place), plain, offset, length, sealed);
  }

  @Override
  public void open(Place place, byte[] sealed, int length, byte[] plain)
      throws GeneralSecurityException {
    cipher.open(nonceOf(place), sealed, length, plain);
  }

  /** The chunk's number in 11 bytes, big-endian, and then 1 for the last chunk or else 0. */
  private static byte[] nonceOf(Place place) {
    return ByteBuffer.allocate(ChaChaPoly.NONCE_SIZE)
        .position(ChaChaPoly.NONCE_SIZE - 1 - Long.BYTES)
        .putLong(place.number())
        .put((byte) (place.isLast() ? 1 : 0))
        .array();
  }
}
