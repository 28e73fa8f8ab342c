package org.flexipq.core.symmetric;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import org.flexipq.api.Cipher;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's AES-GCM. It releases no plaintext before the tag is checked, and refuses to encrypt
 * twice in a row with one key and IV.
 */
final class AesGcm extends Cipher {
  private final javax.crypto.Cipher gcm =
      Symmetric.fromJdk(javax.crypto.Cipher::getInstance, "AES/GCM/NoPadding");

  @Override
  public void initEncrypt(Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    gcm.init(javax.crypto.Cipher.ENCRYPT_MODE, key, parameters, random);
  }

  @Override
  public void initDecrypt(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (parameters == null) {
      throw new InvalidAlgorithmParameterException(
          "decrypting needs the GCMParameterSpec that encrypted");
    }
    gcm.init(javax.crypto.Cipher.DECRYPT_MODE, key, parameters);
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
    return Objects.requireNonNullElse(gcm.update(input, offset, length), new byte[0]);
  }

  @Override
  public int update(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    return gcm.update(input, offset, length, output, outputOffset);
  }

  @Override
  public int update(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
    return gcm.update(input, output);
  }

  @Override
  public byte[] doFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    return gcm.doFinal(input, offset, length);
  }

  @Override
  public int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {

    return gcm.doFinal(input, offset, length, output, outputOffset);
  }

  @Override
  public int doFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {

    return gcm.doFinal(input, output);
  }
}
