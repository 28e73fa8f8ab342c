package org.flexipq.hashsig.lms;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.Warnings;

/** Draws an identifier and a seed, and computes the top tree. */
final class HssKeyPairGenerator extends KeyPairGenerator {
  private HssParameters set = (HssParameters) HssParameters.named(LmsRegistrar.DEFAULT_SET);

  private HssKeyPairGenerator() {}

  static KeyPairGenerator create() {
    return new HssKeyPairGenerator();
  }

  @Override
  protected AlgorithmParameterSpec parseName(String name) {
    return HssParameters.named(name);
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof HssParameters chosen)) {
      String name = spec instanceof ParameterSet other ? other.name() : spec.getClass().getName();
      throw new InvalidAlgorithmParameterException(
          "%s takes the name of a set such as %s, not %s".formatted(LmsRegistrar.NAME, set, name));
    }
    if (!chosen.isComplete()) {
      throw new InvalidAlgorithmParameterException(
          chosen + " describes a public key: replace each ANY by a level such as H10W4");
    }
    if (chosen.mixesFamilies()) {
      throw new InvalidAlgorithmParameterException(
          chosen + " mixes hash families, and SP 800-208 allows a key only one");
    }
    set = chosen;
  }

  @Override
  protected boolean generatesStatefulKeys() {
    return true;
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    if (set.levels().stream().skip(1).anyMatch(level -> level.takesLong(level.leafCount()))) {
      Warnings.log(
          "each process that signs with a key of "
              + set
              + " first computes a tall lower tree, which may take a long time");
    }
    byte[] identifier = Secret.drawFresh(LmsParameters.IDENTIFIER_SIZE, random);
    HssForest forest = new HssForest(set, identifier, Secret.drawFresh(set.top().n(), random));
    HssPrivateKey key = HssPrivateKey.generate(forest, progress);
    return new KeyPair(key.publicKey(), key);
  }
}
