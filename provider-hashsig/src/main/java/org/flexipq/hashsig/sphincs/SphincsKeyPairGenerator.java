package org.flexipq.hashsig.sphincs;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;

/** Draws a private key, all of which is random. */
final class SphincsKeyPairGenerator extends KeyPairGenerator {
  private SphincsParameters parameters = SphincsParameters.SHA2;

  static KeyPairGenerator create() {
    return new SphincsKeyPairGenerator();
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof SphincsParameters set)) {
      throw new InvalidAlgorithmParameterException(
          "SPHINCS256 takes one of " + SphincsParameters.ALL);
    }
    parameters = set;
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    byte[] bytes = new byte[SphincsParameters.PRIVATE_KEY_SIZE];
    random.nextBytes(bytes);
    SphincsPrivateKey key = new SphincsPrivateKey(parameters, bytes);
    return new KeyPair(key.publicKey(), key);
  }
}
