package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;

/** A {@link KeyPairGenerator} as the JCA's. */
final class KeyPairGeneratorAdapter extends KeyPairGeneratorSpi {
  private final KeyPairGenerator engine;

  KeyPairGeneratorAdapter(KeyPairGenerator engine) {
    this.engine = engine;
  }

  @Override
  public void initialize(int keySize, SecureRandom random) {
    engine.initialize(keySize, random);
  }

  @Override
  public void initialize(AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidAlgorithmParameterException {
    engine.initialize(parameters, random);
  }

  @Override
  public KeyPair generateKeyPair() {
    return JdkConventions.asGenerated(engine.genKeyPair());
  }
}
