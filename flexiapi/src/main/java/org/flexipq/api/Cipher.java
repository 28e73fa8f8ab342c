package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts and decrypts.
 *
 * <p>After {@code doFinal} the engine is as it was after {@code init}, with the same IV, so call
 * {@code initEncrypt} for each message. A {@link ShortBufferException} changes nothing, so the call
 * can be repeated with more room. Input and output may overlap. Using an engine that has no key is
 * an {@link IllegalStateException}.
 */
public abstract class Cipher {
  /** For subclasses, which implement an algorithm. */
  protected Cipher() {}

  /** Prepares to encrypt. Without parameters it draws fresh ones: see {@link #getParameters}. */
  public abstract void initEncrypt(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Prepares to decrypt, with the parameters that encrypted. */
  public abstract void initDecrypt(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Returns the parameters in use, such as the IV; null if there are none. */
  public abstract @Nullable AlgorithmParameterSpec getParameters();

  /**
   * Returns the name of the {@link AlgorithmParameters} that encode {@link #getParameters}, if any.
   */
  public abstract @Nullable String getParametersName();

  /** Returns the initialisation vector in use; null if there is none. */
  public abstract byte @Nullable [] getIV();

  /** Returns the bytes in a block, or 0 if there are no blocks. */
  public abstract int getBlockSize();

  /**
   * Returns the most bytes that {@code update} or {@code doFinal} can output, given this many more
   * bytes of input.
   */
  public abstract int getOutputSize(int inputLength);

  /** Takes the next part of the input, and returns the number of bytes written. */
  public abstract int update(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException;

  /** Takes the last part of the input, and returns the number of bytes written. */
  public abstract int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException;

  /**
   * Adds data that is authenticated and not encrypted, before any other input.
   *
   * @throws UnsupportedOperationException unless the cipher authenticates
   */
  public void updateAAD(ByteBuffer data) {
    throw new UnsupportedOperationException("this cipher takes no associated data");
  }

  /** Prepares to encrypt with fresh parameters: see {@link #getParameters}. */
  public final void initEncrypt(Key key)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    initEncrypt(key, null);
  }

  /** Prepares to encrypt, with the system's randomness. */
  public final void initEncrypt(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    initEncrypt(key, parameters, new SecureRandom());
  }

  /** Takes the next part of the input, and returns the output that is ready, which may be none. */
  public final byte[] update(byte[] input) {
    return update(input, 0, input.length);
  }

  /** Takes the next part of the input, and returns the output that is ready, which may be none. */
  public byte[] update(byte[] input, int offset, int length) {
    byte[] output = new byte[getOutputSize(length)];
    try {
      return trim(output, update(input, offset, length, output, 0));
    } catch (ShortBufferException e) {
      throw new ProviderException("getOutputSize is too small", e);
    }
  }

  /** Takes what remains in a buffer, and returns the number of bytes written. */
  public int update(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
    byte[] in = peek(input);
    byte[] out = roomIn(output, in.length);
    try {
      return deliver(out, update(in, 0, in.length, out, 0), input, output);
    } finally {
      Secret.wipe(in, out);
    }
  }

  /** Ends the input, and returns the rest of the output. */
  public final byte[] doFinal() throws IllegalBlockSizeException, BadPaddingException {
    return doFinal(new byte[0]);
  }

  /** Takes the last part of the input, and returns the rest of the output. */
  public final byte[] doFinal(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
    return doFinal(input, 0, input.length);
  }

  /** Takes the last part of the input, and returns the rest of the output. */
  public byte[] doFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    byte[] output = new byte[getOutputSize(length)];
    try {
      return trim(output, doFinal(input, offset, length, output, 0));
    } catch (ShortBufferException e) {
      throw new ProviderException("getOutputSize is too small", e);
    }
  }

  /** Takes what remains in a buffer as the last part, and returns the number of bytes written. */
  public int doFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    byte[] in = peek(input);
    byte[] out = roomIn(output, in.length);
    try {
      return deliver(out, doFinal(in, 0, in.length, out, 0), input, output);
    } finally {
      Secret.wipe(in, out);
    }
  }

  private byte[] roomIn(ByteBuffer output, int inputLength) {
    if (output.isReadOnly()) {
      throw new java.nio.ReadOnlyBufferException();
    }
    return new byte[Math.min(output.remaining(), getOutputSize(inputLength))];
  }

  private static byte[] peek(ByteBuffer input) {
    byte[] bytes = new byte[input.remaining()];
    input.get(input.position(), bytes);
    return bytes;
  }

  private static int deliver(byte[] bytes, int length, ByteBuffer input, ByteBuffer output) {
    input.position(input.limit());
    output.put(bytes, 0, length);
    return length;
  }

  private static byte[] trim(byte[] output, int length) {
    if (length == output.length) {
      return output;
    }
    byte[] trimmed = Arrays.copyOf(output, length);
    Secret.wipe(output);
    return trimmed;
  }
}
