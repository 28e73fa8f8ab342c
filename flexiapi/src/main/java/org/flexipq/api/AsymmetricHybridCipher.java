package org.flexipq.api;

/**
 * A public-key cipher for messages of any length that fits in memory: an eighth of the heap, and 1
 * GiB at most. For more, use {@link EncryptedFiles}.
 */
public abstract non-sealed class AsymmetricHybridCipher extends AsymmetricCipher {
  /** For schemes. */
  protected AsymmetricHybridCipher() {}

  /** Returns the most bytes in a message. It is copied a few times on its way. */
  protected static int memoryLimit() {
    return (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 8);
  }

  /** Returns 0, as there are no blocks. */
  @Override
  public final int getBlockSize() {
    return 0;
  }
}
