package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.SecretKey;
import org.flexipq.api.SecretKeyGenerator;
import org.jspecify.annotations.Nullable;

/** A {@link SecretKeyGenerator} as the JCA's {@code KeyGenerator}. */
final class KeyGeneratorAdapter extends javax.crypto.KeyGeneratorSpi {
  private final SecretKeyGenerator engine;

  KeyGeneratorAdapter(SecretKeyGenerator engine) {
    this.engine = engine;
  }

  @Override
  protected void engineInit(@Nullable SecureRandom random) {
    engine.init(orSystem(random));
  }

  @Override
  protected void engineInit(int keySize, @Nullable SecureRandom random) {
    engine.init(keySize, orSystem(random));
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    engine.init(parameters, orSystem(random));
  }

  @Override
  protected SecretKey engineGenerateKey() {
    return engine.generateKey();
  }

  /** The JCA passes a caller's null on. */
  static SecureRandom orSystem(@Nullable SecureRandom random) {
    return random != null ? random : new SecureRandom();
  }
}
