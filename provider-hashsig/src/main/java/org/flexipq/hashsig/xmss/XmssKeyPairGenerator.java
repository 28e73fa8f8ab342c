package org.flexipq.hashsig.xmss;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;

/** Draws three seeds and computes the top tree. */
final class XmssKeyPairGenerator extends KeyPairGenerator {
  private XmssParameters parameters;

  private XmssKeyPairGenerator(Variant variant) {
    parameters = XmssParameters.named(variant.standardSets().get(0));
  }

  static KeyPairGenerator create(Variant variant) {
    return new XmssKeyPairGenerator(variant);
  }

  @Override
  protected AlgorithmParameterSpec parseName(String name) {
    return XmssParameters.named(name);
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof XmssParameters set) || set.variant() != parameters.variant()) {
      String name = spec instanceof ParameterSet other ? other.name() : spec.getClass().getName();
      throw new InvalidAlgorithmParameterException(
          "%s takes the name of a set such as %s, not %s"
              .formatted(parameters.variant(), parameters, name));
    }
    parameters = set;
  }

  @Override
  protected boolean generatesStatefulKeys() {
    return true;
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    byte[] secretSeed = Secret.drawFresh(parameters.n(), random);
    byte[] secretPrf = Secret.drawFresh(parameters.n(), random);
    XmssSeeds seeds =
        new XmssSeeds(
            parameters,
            XmssDerivation.SP_800_208,
            secretSeed,
            secretPrf,
            Secret.drawFresh(parameters.n(), random));
    Secret.wipe(secretSeed, secretPrf);
    XmssPrivateKey key = XmssPrivateKey.generate(seeds, progress);
    return new KeyPair(key.publicKey(), key);
  }
}
