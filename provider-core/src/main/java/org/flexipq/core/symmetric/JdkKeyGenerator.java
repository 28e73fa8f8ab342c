package org.flexipq.core.symmetric;

import java.security.SecureRandom;
import javax.crypto.SecretKey;
import org.flexipq.api.SecretKeyGenerator;

/** One of the JDK's key generators, with its default size. */
final class JdkKeyGenerator extends SecretKeyGenerator {
  private final javax.crypto.KeyGenerator generator;

  JdkKeyGenerator(String name) {
    generator = Symmetric.fromJdk(javax.crypto.KeyGenerator::getInstance, name);
  }

  @Override
  public void init(SecureRandom random) {
    generator.init(random);
  }

  @Override
  public void init(int keySize, SecureRandom random) {
    generator.init(keySize, random);
  }

  @Override
  public SecretKey generateKey() {
    return generator.generateKey();
  }
}
