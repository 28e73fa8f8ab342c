package org.flexipq.api;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A mode of operation for a {@link BlockCipher}, which alone calls it. All that it carries from one
 * block to the next belongs in its {@link #register}.
 */
public abstract class Mode {
  private @Nullable BlockCipher cipher;
  private byte[] iv = new byte[0];
  private byte[] register = new byte[0];

  /** For modes. */
  protected Mode() {}

  /** Encrypts whole blocks, unless the mode has said that it takes less. The two never overlap. */
  protected abstract void nextChunkEncrypt(
      byte[] input, int offset, int length, byte[] output, int outputOffset);

  /** The reverse of {@link #nextChunkEncrypt}. */
  protected abstract void nextChunkDecrypt(
      byte[] input, int offset, int length, byte[] output, int outputOffset);

  /** Tells whether the mode needs an initialisation vector of one block. By default it does. */
  protected boolean needsIV() {
    return true;
  }

  /**
   * Tells whether it XORs with a key stream: then it never decrypts a block, and its last chunk may
   * have any length.
   */
  protected boolean isStream() {
    return false;
  }

  /** Tells whether every chunk may have any length. */
  protected boolean takesSingleBytes() {
    return false;
  }

  /** Hears that a message starts, and that the register holds the IV again. */
  protected void reset() {}

  /** Returns the array that starts each message as the IV, for the mode to change. */
  protected final byte[] register() {
    return register;
  }

  /** Returns the bytes in the cipher's block. */
  protected final int blockSize() {
    return requireNonNull(cipher).getBlockSize();
  }

  /** Encrypts each of some whole blocks with the cipher. The two must not overlap. */
  protected final void encryptBlocks(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    requireNonNull(cipher).encryptBlocks(input, offset, length, output, outputOffset);
  }

  /** The reverse of {@link #encryptBlocks}. */
  protected final void decryptBlocks(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    requireNonNull(cipher).decryptBlocks(input, offset, length, output, outputOffset);
  }

  final void start(BlockCipher cipher, byte[] iv) {
    this.cipher = cipher;
    this.iv = iv;
    register = new byte[iv.length];
    restart();
  }

  final void restart() {
    System.arraycopy(iv, 0, register, 0, iv.length);
    reset();
  }

  final byte[] iv() {
    return iv.clone();
  }
}
