package org.flexipq.core.symmetric;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.BlockCipher;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyDerivation;
import org.flexipq.api.internal.PasswordKey;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.Pbes2ParameterSpec;
import org.jspecify.annotations.Nullable;

/** PBES2 (RFC 8018, section 6.2): AES-CBC under a key that PBKDF2 derives from a password. */
final class Pbes2 extends Cipher {
  private final BlockCipher aes = new Aes(new Modes.Cbc(), new Paddings.Pkcs5());
  private @Nullable Pbes2ParameterSpec parameters;

  @Override
  public void initEncrypt(Key key, @Nullable AlgorithmParameterSpec given, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    parameters = null;
    AlgorithmParameterSpec spec = given != null ? given : FreshParameters.pbes2(random);
    if (spec instanceof PBEParameterSpec plain && plain.getParameterSpec() == null) {
      spec =
          new PBEParameterSpec(
              plain.getSalt(), plain.getIterationCount(), FreshParameters.iv(random));
    }
    Pbes2ParameterSpec complete = Pbes2Parameters.complete(spec);
    aes.initEncrypt(derive(key, complete), complete.getParameterSpec(), random);
    parameters = complete;
  }

  @Override
  public void initDecrypt(Key key, @Nullable AlgorithmParameterSpec given)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    parameters = null;
    Pbes2ParameterSpec complete = Pbes2Parameters.complete(given);
    aes.initDecrypt(derive(key, complete), complete.getParameterSpec());
    parameters = complete;
  }

  @Override
  public @Nullable AlgorithmParameterSpec getParameters() {
    return parameters;
  }

  @Override
  public String getParametersName() {
    return "PBES2";
  }

  @Override
  public byte @Nullable [] getIV() {
    return parameters == null ? null : aes.getIV();
  }

  @Override
  public int getBlockSize() {
    return Aes.BLOCK_SIZE;
  }

  @Override
  public int getOutputSize(int inputLength) {
    return ready().getOutputSize(inputLength);
  }

  @Override
  public int update(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    return ready().update(input, offset, length, output, outputOffset);
  }

  @Override
  public int doFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return ready().doFinal(input, offset, length, output, outputOffset);
  }

  private Cipher ready() {
    if (parameters == null) {
      throw new IllegalStateException(
          "the cipher has no password: call initEncrypt or initDecrypt first");
    }
    return aes;
  }

  private static SecretKey derive(Key key, Pbes2ParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (!(key instanceof SecretKey secret)) {
      throw new InvalidKeyException("PBES2 takes a password from its SecretKeyFactory");
    }
    PasswordKey password = new PasswordFactory().translateKey(secret);
    byte[] utf8 = password.getEncoded();
    byte[] derived = new byte[0];
    try {
      KeyDerivation pbkdf2 = Symmetric.pbkdf2(spec.getPrf());
      pbkdf2.init(utf8, spec);
      derived = pbkdf2.deriveKey(spec.getKeySize() / 8);
      return new SecretKeySpec(derived, "AES");
    } finally {
      password.destroy();
      Secret.wipe(utf8, derived);
    }
  }
}
