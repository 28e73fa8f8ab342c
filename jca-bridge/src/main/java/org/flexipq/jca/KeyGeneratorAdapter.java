package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.SecretKey;
import org.flexipq.api.SecretKeyGenerator;
import org.flexipq.api.internal.Randomness;
import org.jspecify.annotations.Nullable;

/** A {@link SecretKeyGenerator} as the JCA's {@code KeyGenerator}. */
final class KeyGeneratorAdapter extends javax.crypto.KeyGeneratorSpi {
  private final SecretKeyGenerator engine;

  KeyGeneratorAdapter(SecretKeyGenerator engine) {
    this.engine = engine;
  }

  @Override
  protected void engineInit(@Nullable SecureRandom random) {
    engine.init(Randomness.orSystem(random));
  }

  @Override
  protected void engineInit(int keySize, @Nullable SecureRandom random) {
    engine.init(keySize, Randomness.orSystem(random));
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    engine.init(parameters, Randomness.orSystem(random));
  }

  @Override
  protected SecretKey engineGenerateKey() {
    return engine.generateKey();
  }
}
