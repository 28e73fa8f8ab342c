package org.flexipq.hashsig.lms;

import org.flexipq.api.internal.Warnings;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;

/** Draws an identifier and a seed, and computes the top tree. */
final class HssKeyPairGenerator extends KeyPairGenerator {
  /** Generating a key leaves out its lower trees, so one of this height gets a warning. */
  private static final int TALL = 20;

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
    if (set.levels().stream().skip(1).anyMatch(level -> level.h() >= TALL)) {
      Warnings.log(
          "each process that signs with a key of %s first computes a lower tree of 2^%d one-time keys or more, which can take minutes or hours"
              .formatted(set, TALL));
    }
    byte[] identifier = Secret.drawFresh(LmsParameters.IDENTIFIER_SIZE, random);
    HssForest forest = new HssForest(set, identifier, Secret.drawFresh(set.top().n(), random));
    HssPrivateKey key = HssPrivateKey.generate(forest, progress);
    return new KeyPair(key.publicKey(), key);
  }
}
