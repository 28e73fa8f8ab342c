package org.flexipq.api;

/** Fills a message's last block for a {@link BlockCipher}, which alone calls it. */
public abstract class PaddingScheme {
  /** For schemes. */
  protected PaddingScheme() {}

  /** Fills a block after its first {@code used} bytes, which are fewer than all. */
  protected abstract void pad(byte[] block, int used);

  /** Returns the bytes before the padding, or -1 if it is malformed, in time that tells neither. */
  protected abstract int unpad(byte[] block);

  /** Tells whether the scheme adds anything. If not, its other methods are never called. */
  protected boolean pads() {
    return true;
  }
}
