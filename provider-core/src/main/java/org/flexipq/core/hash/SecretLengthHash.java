package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;

/**
 * SHA-1, SHA-256 or SHA-512 of a message whose length is secret. The JDK's digests branch on the
 * length. This one runs every block that the longest message needs, and picks the result by a mask.
 * Not thread-safe.
 */
public final class SecretLengthHash {
  private final Compressor compressor;
  private final int logBlockSize;
  private final int digestSize;

  private SecretLengthHash(Compressor compressor, int logBlockSize, int digestSize) {
    this.compressor = compressor;
    this.logBlockSize = logBlockSize;
    this.digestSize = digestSize;
  }

  /** Returns the function that the JDK calls SHA-1, SHA-256 or SHA-512. */
  public static SecretLengthHash of(String name) {
    return switch (name) {
      case "SHA-1" -> new SecretLengthHash(new Sha1(), 6, 20);
      case "SHA-256" -> new SecretLengthHash(new Sha256(), 6, 32);
      case "SHA-512" -> new SecretLengthHash(new Sha512(), 7, 64);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /**
   * Hashes the first {@code length} bytes of the array, in a time that depends only on the array's
   * size. All later bytes must be zero.
   */
  public byte[] digest(byte[] message, int length) {
    int blockSize = 1 << logBlockSize;
    int last = lastBlock(length);
    byte[] blocks = Arrays.copyOf(message, (lastBlock(message.length) + 1) * blockSize);
    // The padding starts with the byte 0x80. Every word is visited, and the right one takes it.
    for (int at = 0; at <= message.length; at += 4) {
      int marker = 0x80 << (8 * (length & 3)) & ConstantTime.equal(at, length & ~3);
      Words.putIntLe(blocks, at, Words.getIntLe(blocks, at) | marker);
    }
    byte[] digest = new byte[digestSize];
    for (int offset = 0; offset < blocks.length; offset += blockSize) {
      int isLast = ConstantTime.equal(offset >> logBlockSize, last);
      // The last block ends with the length in bits, of which all but the lowest word is zero.
      int end = offset + blockSize - 4;
      Words.putIntBe(blocks, end, Words.getIntBe(blocks, end) | (8 * length & isLast));
      compressor.compress(blocks, offset);
      compressor.copyMasked(digest, isLast);
    }
    compressor.reset();
    Secret.wipe(blocks);
    return digest;
  }

  /**
   * Returns the index of a padded message's last block. The padding is at least one byte, and then
   * a length field of an eighth of a block (FIPS 180-4, section 5.1).
   */
  private int lastBlock(int length) {
    return (length + (1 << (logBlockSize - 3))) >> logBlockSize;
  }
}
