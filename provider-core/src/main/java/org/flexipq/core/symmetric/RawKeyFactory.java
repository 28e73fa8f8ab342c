package org.flexipq.core.symmetric;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.SecretKeyFactory;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** Keys of AES or an HMAC, which are {@link SecretKeySpec}s: their own specs. */
final class RawKeyFactory extends SecretKeyFactory {
  private final String algorithm;

  RawKeyFactory(String algorithm) {
    this.algorithm = algorithm;
  }

  @Override
  public SecretKey generateSecret(@Nullable KeySpec spec) throws InvalidKeySpecException {
    if (!(spec instanceof SecretKeySpec key)) {
      throw new InvalidKeySpecException(algorithm + " takes a SecretKeySpec");
    }
    return spec(key);
  }

  @Override
  public KeySpec getKeySpec(@Nullable SecretKey key, @Nullable Class<?> type)
      throws InvalidKeySpecException {
    if (type == null || !type.isAssignableFrom(SecretKeySpec.class)) {
      throw new InvalidKeySpecException("the spec of " + algorithm + " is SecretKeySpec");
    }
    return spec(key);
  }

  @Override
  public SecretKeySpec translateKey(@Nullable SecretKey key) throws InvalidKeyException {
    if (key == null
        || key.isDestroyed()
        || !algorithm.equalsIgnoreCase(key.getAlgorithm())
        || !"RAW".equalsIgnoreCase(key.getFormat())) {
      throw new InvalidKeyException("this is not a raw " + algorithm + " key");
    }
    byte[] bytes = key.getEncoded().clone();
    try {
      if (algorithm.equals("AES") ? !Aes.KEY_SIZES.contains(8 * bytes.length) : bytes.length == 0) {
        throw new InvalidKeyException("no " + algorithm + " key has " + bytes.length + " bytes");
      }
      return new SecretKeySpec(bytes, algorithm);
    } finally {
      Secret.wipe(bytes);
    }
  }

  private SecretKeySpec spec(@Nullable SecretKey key) throws InvalidKeySpecException {
    try {
      return translateKey(key);
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }
}
