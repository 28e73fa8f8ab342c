package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts with a public key, and decrypts with the private one. All output comes from {@code
 * doFinal}.
 *
 * <p>Every ciphertext that is refused, whatever the cause, gets a {@link BadPaddingException} with
 * the same text. The one exception is a ciphertext that is too long for the heap, which gets an
 * {@link IllegalBlockSizeException}. A scheme whose sets are all legacy may open an altered
 * ciphertext.
 */
public abstract sealed class AsymmetricCipher extends Cipher
    permits AsymmetricBlockCipher, AsymmetricHybridCipher {
  /**
   * What a scheme does with one key, in one direction.
   *
   * @param maxMessageSize the most bytes in a message
   * @param ciphertextSize maps a message's size to its ciphertext's size
   * @param transform encrypts or decrypts, on any thread, and returns an empty result for a bad
   *     ciphertext
   */
  public record Operation(
      int maxMessageSize,
      IntUnaryOperator ciphertextSize,
      Function<byte[], Optional<byte[]>> transform) {}

  private @Nullable Operation operation;
  private boolean encrypting;
  private byte[] buffer = new byte[0];

  /** The bytes of input so far. Those past the limit are counted, but not kept. */
  private long taken;

  AsymmetricCipher() {}

  /** Returns the encryption for a key, which may be another provider's object. */
  protected abstract Operation encryption(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Returns the decryption for a key, which may be another provider's object. */
  protected abstract Operation decryption(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Tells whether parameters add nothing to a key: they are null, its set, or that set's name. */
  protected static boolean areImplied(@Nullable AlgorithmParameterSpec parameters, FlexiKey key) {
    if (parameters instanceof NamedParameterSpec named) {
      return named.getName().equalsIgnoreCase(key.parameterSet().name());
    }
    return parameters == null || parameters.equals(key.parameterSet());
  }

  /** Returns a KEM that encrypts a random seed. The cipher must resist chosen ciphertexts. */
  protected final KEM asKem() {
    return new CipherKem(this);
  }

  @Override
  public final void initEncrypt(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    forgetKey();
    encrypting = true;
    operation = encryption(key, parameters, random);
  }

  @Override
  public final void initDecrypt(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    forgetKey();
    encrypting = false;
    operation = decryption(key, parameters);
  }

  /** Prepares to decrypt, with no parameters. */
  public final void initDecrypt(Key key)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    initDecrypt(key, null);
  }

  /** Returns the most bytes in a message for the key in use. */
  public final int getMaxMessageSize() {
    return operation().maxMessageSize;
  }

  /** Returns null: the key holds all that the other side needs. */
  @Override
  public final @Nullable AlgorithmParameterSpec getParameters() {
    return null;
  }

  /** By default, there are no encoded parameters. */
  @Override
  public @Nullable String getParametersName() {
    return null;
  }

  @Override
  public final byte @Nullable [] getIV() {
    return null;
  }

  @Override
  public final int getOutputSize(int inputLength) {
    int message = (int) Math.min(taken + inputLength, getMaxMessageSize());
    return encrypting ? operation().ciphertextSize.applyAsInt(message) : message;
  }

  @Override
  public final byte[] update(byte[] input, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, input.length);
    int limit = maxInputSize();
    if (taken + length <= limit) {
      if (taken + length > buffer.length) {
        byte[] smaller = buffer;
        buffer = Arrays.copyOf(smaller, (int) Math.min(limit, 2 * taken + length));
        Secret.wipe(smaller);
      }
      System.arraycopy(input, offset, buffer, (int) taken, length);
    }
    taken += length;
    return new byte[0];
  }

  @Override
  public final int update(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    return update(input, offset, length).length;
  }

  @Override
  public final byte[] doFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    byte[] result = transform(input, offset, length);
    reset();
    return result;
  }

  @Override
  public final int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    byte[] result = transform(input, offset, length);
    try {
      if (result.length > output.length - outputOffset) {
        throw new ShortBufferException("the output needs " + result.length + " bytes");
      }
      System.arraycopy(result, 0, output, outputOffset, result.length);
      reset();
      return result.length;
    } finally {
      Secret.wipe(result);
    }
  }

  static BadPaddingException failure() {
    return new BadPaddingException("decryption failed");
  }

  /** Returns 0 if there is no key. */
  final int maxInputSizeIfAny() {
    return operation == null ? 0 : maxInputSize();
  }

  /**
   * Encrypts or decrypts all the input. On success the buffered input stays, so that a call that
   * then finds its output too short can be repeated.
   */
  private byte[] transform(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    Objects.checkFromIndexSize(offset, length, input.length);
    long size = taken + length;
    Optional<byte[]> result = Optional.empty();
    if (size <= maxInputSize()) {
      byte[] whole = Arrays.copyOf(buffer, (int) size);
      System.arraycopy(input, offset, whole, (int) taken, length);
      try {
        result = operation().transform.apply(whole);
      } finally {
        Secret.wipe(whole);
      }
    }
    if (result.isPresent()) {
      return result.get();
    }
    reset();
    if (encrypting) {
      throw tooLong("message", size);
    }
    if (size > maxInputSize() && this instanceof AsymmetricHybridCipher) {
      throw tooLong("ciphertext", size); // It may well be sound, and its length is no secret.
    }
    throw failure();
  }

  private IllegalBlockSizeException tooLong(String what, long size) {
    return new IllegalBlockSizeException(
        "the "
            + what
            + " has "
            + size
            + " bytes, and the limit is "
            + maxInputSize()
            + (encrypting
                ? "; encrypt long data with EncryptedFiles, or with flexipq encrypt"
                : " with this heap"));
  }

  private int maxInputSize() {
    int most = getMaxMessageSize();
    return encrypting ? most : operation().ciphertextSize.applyAsInt(most);
  }

  private Operation operation() {
    if (operation == null) {
      throw new IllegalStateException("there is no key: call initEncrypt or initDecrypt first");
    }
    return operation;
  }

  private void forgetKey() {
    operation = null;
    reset();
  }

  private void reset() {
    Secret.wipe(buffer);
    buffer = new byte[0];
    taken = 0;
  }
}
