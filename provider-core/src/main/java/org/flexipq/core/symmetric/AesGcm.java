package org.flexipq.core.symmetric;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import org.flexipq.api.Cipher;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.JdkProviders;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's AES-GCM. It releases no plaintext before the tag is checked, and refuses to encrypt
 * twice in a row with one key and IV.
 *
 * <p>Two faults of JDK 17 are kept from the caller. It garbles output that overlaps the input if it
 * holds earlier bytes, and it meets a ciphertext shorter than the tag with an unchecked exception.
 */
final class AesGcm extends Cipher {
  /** One of the JDK's {@code doFinal} calls. */
  private interface Ending<T, E extends Exception> {
    T run() throws E, IllegalBlockSizeException, BadPaddingException;
  }

  private static final AlgorithmParameterSpec NO_PARAMETERS =
      new AlgorithmParameterSpec() {
        @Override
        public String toString() {
          return "none, but decrypting needs the GCMParameterSpec that encrypted";
        }
      };

  private final javax.crypto.Cipher gcm = JdkProviders.cipher("AES/GCM/NoPadding");

  private int shortestInput;
  private long taken;

  @Override
  public void initEncrypt(Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    gcm.init(javax.crypto.Cipher.ENCRYPT_MODE, key, parameters, random);
    shortestInput = 0;
    taken = 0;
  }

  @Override
  public void initDecrypt(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    // The JDK forgets its key when it refuses parameters. Given none, JDK 17 would draw an IV.
    gcm.init(
        javax.crypto.Cipher.DECRYPT_MODE, key, parameters != null ? parameters : NO_PARAMETERS);
    GCMParameterSpec spec = (GCMParameterSpec) requireNonNull(parameters);
    shortestInput = spec.getTLen() / Byte.SIZE;
    taken = 0;
  }

  @Override
  public AlgorithmParameterSpec getParameters() {
    try {
      return gcm.getParameters().getParameterSpec(GCMParameterSpec.class);
    } catch (InvalidParameterSpecException e) {
      throw new ProviderException("the JDK's GCM has other parameters", e);
    }
  }

  @Override
  public String getParametersName() {
    return "GCM";
  }

  @Override
  public byte @Nullable [] getIV() {
    return gcm.getIV();
  }

  @Override
  public int getBlockSize() {
    return Aes.BLOCK_SIZE;
  }

  @Override
  public int getOutputSize(int inputLength) {
    return gcm.getOutputSize(inputLength);
  }

  @Override
  public void updateAAD(ByteBuffer data) {
    gcm.updateAAD(data);
  }

  @Override
  public byte[] update(byte[] input, int offset, int length) {
    byte[] output = gcm.update(input, offset, length);
    taken += length;
    return output != null ? output : new byte[0];
  }

  @Override
  public int update(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    if (input == output && taken > 0) {
      return update(Bytes.slice(input, offset, length), 0, length, output, outputOffset);
    }
    int written = gcm.update(input, offset, length, output, outputOffset);
    taken += length;
    return written;
  }

  @Override
  public int update(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
    if (taken > 0) {
      return super.update(input, output);
    }
    int length = input.remaining();
    int written = gcm.update(input, output);
    taken += length;
    return written;
  }

  @Override
  public byte[] doFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    return this.<byte[], BadPaddingException>end(length, () -> gcm.doFinal(input, offset, length));
  }

  @Override
  public int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    if (input == output && taken > 0) {
      return doFinal(Bytes.slice(input, offset, length), 0, length, output, outputOffset);
    }
    return end(length, () -> gcm.doFinal(input, offset, length, output, outputOffset));
  }

  @Override
  public int doFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return taken > 0
        ? super.doFinal(input, output)
        : end(input.remaining(), () -> gcm.doFinal(input, output));
  }

  @SuppressWarnings("UnusedException") // All failures look alike.
  private <T, E extends Exception> T end(int length, Ending<T, E> ending)
      throws E, IllegalBlockSizeException, BadPaddingException {
    try {
      if (taken + length < shortestInput) {
        gcm.doFinal(new byte[shortestInput]); // Fails in the ordinary way, and so resets.
        throw new AEADBadTagException();
      }
      T result = ending.run();
      taken = 0;
      return result;
    } catch (AEADBadTagException e) {
      taken = 0;
      throw new AEADBadTagException("decryption failed");
    }
  }
}
