package org.flexipq.core.symmetric;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.ProviderException;
import java.util.List;
import javax.crypto.ShortBufferException;
import org.flexipq.api.BlockCipher;
import org.flexipq.api.Mode;
import org.flexipq.api.PaddingScheme;
import org.flexipq.api.internal.JdkProviders;

/** The JDK's AES, one block at a time or many. */
final class Aes extends BlockCipher {
  static final int BLOCK_SIZE = 16;
  static final List<Integer> KEY_SIZES = List.of(128, 192, 256);

  private final javax.crypto.Cipher blocks = JdkProviders.cipher("AES/ECB/NoPadding");

  Aes() {
    super("AES", BLOCK_SIZE);
  }

  Aes(Mode mode, PaddingScheme padding) {
    super("AES", BLOCK_SIZE, mode, padding);
  }

  @Override
  protected void initCipherEncrypt(Key key) throws InvalidKeyException {
    blocks.init(javax.crypto.Cipher.ENCRYPT_MODE, key);
  }

  @Override
  protected void initCipherDecrypt(Key key) throws InvalidKeyException {
    blocks.init(javax.crypto.Cipher.DECRYPT_MODE, key);
  }

  @Override
  protected void singleBlockEncrypt(byte[] input, int offset, byte[] output, int outputOffset) {
    encryptBlocks(input, offset, BLOCK_SIZE, output, outputOffset);
  }

  @Override
  protected void singleBlockDecrypt(byte[] input, int offset, byte[] output, int outputOffset) {
    decryptBlocks(input, offset, BLOCK_SIZE, output, outputOffset);
  }

  @Override
  protected void encryptBlocks(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    try {
      blocks.update(input, offset, length, output, outputOffset);
    } catch (ShortBufferException e) {
      throw new ProviderException("a mode left no room for its blocks", e);
    }
  }

  /** Makes the same call as encryption: the JDK's cipher got its direction with the key. */
  @Override
  protected void decryptBlocks(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    encryptBlocks(input, offset, length, output, outputOffset);
  }
}
