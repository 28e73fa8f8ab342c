package org.flexipq.api.internal;

import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;

/**
 * Seals or opens the chunks of one encrypted file. FlexiPQ's format and age's both follow STREAM,
 * from Hoang, Reyhanitabar, Rogaway and Vizár, "Online Authenticated-Encryption and its Nonce-Reuse
 * Misuse-Resistance": a nonce holds the chunk's number, and whether the chunk is the last. So no
 * chunk can be moved, and no file cut short, without a tag failing.
 */
public interface ChunkCipher {
  /** The bytes of plaintext in every chunk but the last. */
  int SIZE = 1 << 16;

  /** The bytes that sealing adds to a chunk. */
  int TAG_SIZE = 16;

  /**
   * A chunk's place in its file.
   *
   * @param number counted from 0
   */
  record Place(long number, boolean isLast) {}

  /**
   * Tells how data ends that fills its chunks exactly. If true, the last of those chunks is marked
   * as the last. If false, an empty chunk follows them.
   */
  boolean lastChunkMayBeFull();

  /** Writes a sealed chunk to the start of {@code sealed}. */
  void seal(Place place, byte[] plain, int offset, int length, byte[] sealed)
      throws GeneralSecurityException;

  /**
   * Opens the first {@code length} bytes of {@code sealed}, which are at least a tag.
   *
   * @throws BadPaddingException if the tag is wrong for these bytes in this place
   */
  void open(Place place, byte[] sealed, int length, byte[] plain) throws GeneralSecurityException;
}
