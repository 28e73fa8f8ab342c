package org.flexipq.jca;

import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.PRIVATE_KEY;
import static javax.crypto.Cipher.SECRET_KEY;
import static javax.crypto.Cipher.WRAP_MODE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.AsymmetricCipher;
import org.flexipq.api.Cipher;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Randomness;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** A {@link Cipher} as the JCA's, which also wraps keys, and may pass null for no input. */
final class CipherAdapter extends javax.crypto.CipherSpi {
  private static final byte[] NOTHING = new byte[0];

  private final Cipher engine;
  private final Provider provider;

  CipherAdapter(Cipher engine, Provider provider) {
    this.engine = engine;
    this.provider = provider;
  }

  /** Reached only for a name without a mode. By the JCA's custom, a public-key cipher has ECB. */
  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (!(engine instanceof AsymmetricCipher)
        || !(mode.equalsIgnoreCase("NONE") || mode.equalsIgnoreCase("ECB"))) {
      throw new NoSuchAlgorithmException("this cipher has no mode " + mode);
    }
  }

  @Override
  protected void engineSetPadding(String padding) throws NoSuchPaddingException {
    if (!padding.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("this cipher has no padding " + padding);
    }
  }

  @Override
  protected void engineInit(int operation, Key key, SecureRandom random)
      throws InvalidKeyException {
    try {
      engineInit(operation, key, (AlgorithmParameterSpec) null, random);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  protected void engineInit(
      int operation,
      Key key,
      @Nullable AlgorithmParameterSpec parameters,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (operation == ENCRYPT_MODE || operation == WRAP_MODE) {
      engine.initEncrypt(key, parameters, Randomness.orSystem(random));
    } else {
      engine.initDecrypt(key, parameters);
    }
  }

  @Override
  protected void engineInit(
      int operation,
      Key key,
      java.security.@Nullable AlgorithmParameters parameters,
      SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    engineInit(operation, key, parameters == null ? null : specOf(parameters), random);
  }

  @Override
  protected int engineGetBlockSize() {
    return engine.getBlockSize();
  }

  @Override
  protected int engineGetOutputSize(int inputLength) {
    return engine.getOutputSize(inputLength);
  }

  @Override
  protected byte @Nullable [] engineGetIV() {
    return engine.getIV();
  }

  @Override
  protected java.security.@Nullable AlgorithmParameters engineGetParameters() {
    AlgorithmParameterSpec spec = engine.getParameters();
    String name = engine.getParametersName();
    return spec == null || name == null
        ? null
        : AlgorithmParametersAdapter.of(name, spec, provider);
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    byte[] encoding = encodingOf(key);
    Secret.wipe(encoding);
    return Byte.SIZE * encoding.length;
  }

  @Override
  protected void engineUpdateAAD(byte[] data, int offset, int length) {
    engine.updateAAD(ByteBuffer.wrap(data, offset, length));
  }

  @Override
  protected void engineUpdateAAD(ByteBuffer data) {
    engine.updateAAD(data);
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    return engine.update(input, offset, length);
  }

  @Override
  protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    return engine.update(
        input, offset, length, Objects.requireNonNullElse(output, NOTHING), outputOffset);
  }

  @Override
  protected int engineUpdate(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
    return engine.update(input, output);
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    return engine.doFinal(input == null ? NOTHING : input, offset, length);
  }

  @Override
  protected int engineDoFinal(
      byte @Nullable [] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return engine.doFinal(
        input == null ? NOTHING : input,
        offset,
        length,
        Objects.requireNonNullElse(output, NOTHING),
        outputOffset);
  }

  @Override
  protected int engineDoFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return engine.doFinal(input, output);
  }

  @Override
  protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
    byte[] encoding = encodingOf(key);
    try {
      return engine.doFinal(encoding);
    } catch (BadPaddingException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    } finally {
      Secret.wipe(encoding);
    }
  }

  @Override
  @SuppressWarnings("UnusedException") // All failures look alike.
  protected Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    var factory = type == SECRET_KEY ? null : keyFactory(algorithm);
    byte[] encoding = NOTHING;
    try {
      encoding = engine.doFinal(wrapped);
      if (factory != null) {
        // With a conditional expression here, the compiler of JDK 25 names AsymmetricKey as the
        // common type of the two keys, and JDK 17, which lacks it, cannot load this class.
        if (type == PRIVATE_KEY) {
          return factory.generatePrivate(new PKCS8EncodedKeySpec(encoding));
        }
        return factory.generatePublic(new X509EncodedKeySpec(encoding));
      }
      if (encoding.length == 0) {
        throw new BadPaddingException();
      }
      return new SecretKeySpec(encoding, algorithm);
    } catch (BadPaddingException | IllegalBlockSizeException | InvalidKeySpecException e) {
      throw new InvalidKeyException("unwrapping failed");
    } finally {
      Secret.wipe(encoding);
    }
  }

  private java.security.KeyFactory keyFactory(String algorithm) throws NoSuchAlgorithmException {
    return provider.getService("KeyFactory", algorithm) != null
        ? java.security.KeyFactory.getInstance(algorithm, provider)
        : java.security.KeyFactory.getInstance(algorithm);
  }

  /** Goes by the encoding, which is the same whichever provider made the parameters. */
  private AlgorithmParameterSpec specOf(java.security.AlgorithmParameters parameters)
      throws InvalidAlgorithmParameterException {
    String name = engine.getParametersName();
    if (name == null) {
      throw new InvalidAlgorithmParameterException("this cipher has no encoded parameters");
    }
    try {
      AlgorithmParameters own = Registry.getAlgParams(name);
      own.init(parameters.getEncoded());
      return own.getParameterSpec(AlgorithmParameterSpec.class);
    } catch (IOException | GeneralSecurityException e) {
      throw new InvalidAlgorithmParameterException("these are not parameters of " + name, e);
    }
  }

  /** Returns an array for the caller to wipe. */
  private static byte[] encodingOf(Key key) throws InvalidKeyException {
    byte[] encoding = key.getEncoded();
    if (encoding == null) {
      throw new InvalidKeyException("this " + key.getAlgorithm() + " key has no encoding");
    }
    return Secret.owned(key, encoding);
  }
}
