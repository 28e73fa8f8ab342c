package org.flexipq.cmss;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;

/** Draws one seed, from which all others follow at two levels. A key size is a height. */
final class CmssKeyPairGenerator extends KeyPairGenerator {
  private final int requiredVariant;
  private CmssParameters set;

  private CmssKeyPairGenerator(int variant) {
    requiredVariant = variant;
    set =
        variant == CmssRegistrar.ANY_VARIANT
            ? CmssParameters.DEFAULT
            : new CmssParameters(variant, CmssParameters.USUAL_HEIGHT);
  }

  static KeyPairGenerator create(int variant) {
    return new CmssKeyPairGenerator(variant);
  }

  @Override
  protected AlgorithmParameterSpec parseName(String name) {
    return CmssParameters.named(name);
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof CmssParameters chosen)
        || (requiredVariant != CmssRegistrar.ANY_VARIANT && chosen.variant() != requiredVariant)) {
      throw new InvalidAlgorithmParameterException(
          "this generator takes the name of a set such as " + set);
    }
    set = chosen.height() == 0 ? chosen.withHeight(CmssParameters.USUAL_HEIGHT) : chosen;
  }

  @Override
  protected AlgorithmParameterSpec parametersOfSize(int height) {
    return set.withHeight(height);
  }

  @Override
  protected boolean generatesStatefulKeys() {
    return true;
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    CmssPrivateKey key =
        CmssPrivateKey.generate(
            set,
            OneTimeSeeds.Chaining.TWO_LEVELS,
            Secret.drawFresh(set.n(), random),
            new byte[0],
            progress);
    return new KeyPair(key.publicKey(), key);
  }
}
