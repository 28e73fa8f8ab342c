package org.flexipq.api;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A mode of operation for a {@link BlockCipher}, which is its only caller. A mode must keep all the
 * state that passes from one block to the next in its {@link #register}.
 */
public abstract class Mode {
  private @Nullable BlockCipher cipher;
  private byte[] iv = new byte[0];
  private byte[] register = new byte[0];

  /** For subclasses, which implement a mode. */
  protected Mode() {}

  /**
   * Encrypts the next chunk of the message. A chunk is whole blocks, unless {@link #isStream} or
   * {@link #takesSingleBytes} allows less. The input and the output never overlap.
   */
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

  /** Called at the start of each message, once the register holds the IV again. */
  protected void reset() {}

  /**
   * Returns the mode's chaining value, which the mode may change in place. It is the IV at the
   * start of each message.
   */
  protected final byte[] register() {
    return register;
  }

  /** Returns the bytes in the cipher's block. */
  protected final int blockSize() {
    return requireNonNull(cipher).getBlockSize();
  }

  /**
   * Encrypts whole blocks with the cipher, each by itself. The input and the output must not
   * overlap.
   */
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
