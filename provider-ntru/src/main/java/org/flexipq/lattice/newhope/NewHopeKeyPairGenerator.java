package org.flexipq.lattice.newhope;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;

/** Makes the initiator's key pair, whose public half is the first message. */
final class NewHopeKeyPairGenerator extends KeyPairGenerator {
  static KeyPairGenerator create() {
    return new NewHopeKeyPairGenerator();
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof NewHopeParameters)) {
      throw new InvalidAlgorithmParameterException("NewHope takes " + NewHopeRegistrar.SET);
    }
  }

  @Override
  protected AlgorithmParameterSpec parametersOfSize(int keySize) {
    if (keySize != NewHopeParameters.N) {
      throw new IllegalArgumentException("NewHope has one key size, " + NewHopeParameters.N);
    }
    return NewHopeParameters.INSTANCE;
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    return Exchange.offer(random);
  }
}
