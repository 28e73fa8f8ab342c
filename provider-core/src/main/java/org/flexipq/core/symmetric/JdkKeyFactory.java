package org.flexipq.core.symmetric;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import org.flexipq.api.SecretKeyFactory;
import org.jspecify.annotations.Nullable;

/** One of the JDK's PBKDF2 factories, whose keys programs expect under these names. */
final class JdkKeyFactory extends SecretKeyFactory {
  private final javax.crypto.SecretKeyFactory factory;

  JdkKeyFactory(String name) {
    factory = Symmetric.fromJdk(javax.crypto.SecretKeyFactory::getInstance, name);
  }

  @Override
  public SecretKey generateSecret(@Nullable KeySpec spec) throws InvalidKeySpecException {
    return factory.generateSecret(spec);
  }

  @Override
  public KeySpec getKeySpec(@Nullable SecretKey key, @Nullable Class<?> type)
      throws InvalidKeySpecException {
    return factory.getKeySpec(key, type);
  }

  @Override
  public SecretKey translateKey(@Nullable SecretKey key) throws InvalidKeyException {
    return factory.translateKey(key);
  }
}
