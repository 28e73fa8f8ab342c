package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import org.flexipq.api.internal.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A block cipher with a {@link Mode} and a {@link PaddingScheme}. An algorithm supplies one block's
 * encryption and decryption.
 *
 * <p>The default mode is CBC. The default padding is PKCS#5, or none for a mode that needs none. No
 * mode here authenticates: unless a format demands one of them, use {@code AES/GCM/NoPadding}.
 */
public abstract class BlockCipher extends Cipher {
  private final String name;
  private final int blockSize;
  private @Nullable Mode mode;
  private @Nullable PaddingScheme padding;
  private @Nullable BlockStream stream;

  /** For subclasses, which give their algorithm's standard name, and the bytes in a block. */
  protected BlockCipher(String name, int blockSize) {
    this.name = name;
    this.blockSize = blockSize;
  }

  /** For a cipher whose mode and padding are fixed, and so do not come from the Registry. */
  protected BlockCipher(String name, int blockSize, Mode mode, PaddingScheme padding) {
    this(name, blockSize);
    this.mode = mode;
    this.padding = padding;
  }

  /** Takes the key with which blocks will be encrypted. */
  protected abstract void initCipherEncrypt(Key key) throws InvalidKeyException;

  /** Takes the key with which blocks will be decrypted. */
  protected abstract void initCipherDecrypt(Key key) throws InvalidKeyException;

  /** Encrypts one block. The input and the output never overlap. */
  protected abstract void singleBlockEncrypt(
      byte[] input, int offset, byte[] output, int outputOffset);

  /** Decrypts one block. The input and the output never overlap. */
  protected abstract void singleBlockDecrypt(
      byte[] input, int offset, byte[] output, int outputOffset);

  /**
   * Encrypts each of the blocks in {@code length} bytes by itself. Override it if the algorithm is
   * faster on many blocks at once.
   */
  protected void encryptBlocks(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    for (int done = 0; done < length; done += blockSize) {
      singleBlockEncrypt(input, offset + done, output, outputOffset + done);
    }
  }

  /** The reverse of {@link #encryptBlocks}. */
  protected void decryptBlocks(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    for (int done = 0; done < length; done += blockSize) {
      singleBlockDecrypt(input, offset + done, output, outputOffset + done);
    }
  }

  /**
   * Sets the mode. The call is ignored if a mode has been set, or if {@code init} has chosen the
   * default.
   */
  public final void setMode(String modeName) throws NoSuchModeException {
    if (mode == null) {
      mode = Registry.getMode(modeName);
    }
  }

  /**
   * Sets the padding. The call is ignored if a padding has been set, or if {@code init} has chosen
   * the default.
   */
  public final void setPadding(String paddingName) throws NoSuchPaddingException {
    if (padding == null) {
      padding = Registry.getPaddingScheme(paddingName);
    }
  }

  @Override
  public final void initEncrypt(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    stream = null;
    initCipherEncrypt(key);
    start(parameters == null && mode().needsIV() ? drawIV(random) : parameters, true);
  }

  @Override
  public final void initDecrypt(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    stream = null;
    if (mode().isStream()) {
      initCipherEncrypt(key);
    } else {
      initCipherDecrypt(key);
    }
    start(parameters, false);
  }

  /**
   * Returns the IV in use, or null if the mode has none. Before {@code init}, it returns a random
   * IV that the caller can pass to {@code init}, as the JDK's ciphers do.
   */
  @Override
  public final @Nullable AlgorithmParameterSpec getParameters() {
    if (stream == null && (mode == null || mode.needsIV())) {
      return drawIV(new SecureRandom());
    }
    byte[] iv = getIV();
    return iv == null ? null : new IvParameterSpec(iv);
  }

  @Override
  public final String getParametersName() {
    return name;
  }

  @Override
  public final byte @Nullable [] getIV() {
    return stream != null && mode().needsIV() ? mode().iv() : null;
  }

  @Override
  public final int getBlockSize() {
    return blockSize;
  }

  @Override
  public final int getOutputSize(int inputLength) {
    return stream().outputSize(inputLength);
  }

  @Override
  public final int update(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    return stream().update(ownInput(input, offset, length, output), output, outputOffset);
  }

  @Override
  public final int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return stream().finish(ownInput(input, offset, length, output), output, outputOffset);
  }

  private void start(@Nullable AlgorithmParameterSpec parameters, boolean encrypting)
      throws InvalidAlgorithmParameterException {
    byte[] iv = parameters instanceof IvParameterSpec spec ? spec.getIV() : new byte[0];
    if (mode().needsIV() ? iv.length != blockSize : parameters != null) {
      throw new InvalidAlgorithmParameterException(
          mode().needsIV()
              ? "this mode needs an IvParameterSpec of " + blockSize + " bytes"
              : "this mode takes no parameters");
    }
    mode().start(this, iv);
    stream = new BlockStream(mode(), padding(), encrypting);
  }

  private IvParameterSpec drawIV(SecureRandom random) {
    byte[] iv = new byte[blockSize];
    random.nextBytes(iv);
    return new IvParameterSpec(iv);
  }

  private BlockStream stream() {
    if (stream == null) {
      throw new IllegalStateException(
          "the cipher has no key: call initEncrypt or initDecrypt first");
    }
    return stream;
  }

  private Mode mode() {
    if (mode == null) {
      mode = builtIn(Registry.MODE, "CBC");
    }
    return mode;
  }

  private PaddingScheme padding() {
    if (padding == null) {
      padding = builtIn(Registry.PADDING_SCHEME, mode().isStream() ? "NoPadding" : "PKCS5Padding");
    }
    return padding;
  }

  private static <T> T builtIn(EngineType<T> type, String name) {
    try {
      return Registry.get(type, name);
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("the default " + name + " needs provider-core on the path", e);
    }
  }

  /** Returns the input, copied if the output is the same array and so could overwrite it. */
  private static ByteBuffer ownInput(byte[] input, int offset, int length, byte[] output) {
    return input == output
        ? ByteBuffer.wrap(Bytes.slice(input, offset, length))
        : ByteBuffer.wrap(input, offset, length);
  }
}
