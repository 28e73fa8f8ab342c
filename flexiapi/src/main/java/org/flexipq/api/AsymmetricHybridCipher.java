package org.flexipq.api;

/**
 * A public-key cipher for messages of any length that fits in memory: an eighth of the heap, and 1
 * GiB at most. For more, use {@link EncryptedFiles}.
 */
public abstract non-sealed class AsymmetricHybridCipher extends AsymmetricCipher {
  /** For subclasses, which implement a scheme. */
  protected AsymmetricHybridCipher() {}

  /**
   * Returns the most bytes in a message. The limit leaves room for the few copies that the engine
   * makes.
   */
  protected static int memoryLimit() {
    return (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 8);
  }

  /** Returns 0, as there are no blocks. */
  @Override
  public final int getBlockSize() {
    return 0;
  }
}
