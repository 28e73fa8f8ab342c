package org.flexipq.api;

/** Fills a message's last block for a {@link BlockCipher}, which is its only caller. */
public abstract class PaddingScheme {
  /** For subclasses, which implement a padding. */
  protected PaddingScheme() {}

  /** Fills a block after its first {@code used} bytes. At least one byte is free. */
  protected abstract void pad(byte[] block, int used);

  /**
   * Returns the number of bytes before the padding, or -1 if the padding is malformed. The time
   * must not depend on the block's content.
   */
  protected abstract int unpad(byte[] block);

  /** Tells whether the scheme adds anything. If not, its other methods are never called. */
  protected boolean pads() {
    return true;
  }
}
