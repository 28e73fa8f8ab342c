package org.flexipq.api;

/**
 * A public-key cipher for one short message at a time, whose ciphertexts all have one size. For
 * long data, use {@link EncryptedFiles}.
 */
public abstract non-sealed class AsymmetricBlockCipher extends AsymmetricCipher {
  /** For subclasses, which implement a scheme. */
  protected AsymmetricBlockCipher() {}

  /** Returns the most bytes of input: a message, or a ciphertext. It is 0 without a key. */
  @Override
  public final int getBlockSize() {
    return maxInputSizeIfAny();
  }
}
