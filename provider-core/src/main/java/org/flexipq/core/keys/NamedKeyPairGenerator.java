package org.flexipq.core.keys;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Scheme;

/** Generates the keys of a scheme whose sets are {@link KeySet}s. */
public class NamedKeyPairGenerator extends KeyPairGenerator {
  private final Scheme scheme;
  private KeySet set;

  protected NamedKeyPairGenerator(Scheme scheme) {
    this.scheme = scheme;
    set = (KeySet) scheme.set(scheme.sets().get(0));
  }

  public static KeyPairGenerator create(Scheme scheme) {
    return new NamedKeyPairGenerator(scheme);
  }

  @Override
  protected final AlgorithmParameterSpec parseName(String name) {
    return scheme.set(name);
  }

  /** In the JDK's generators, the size -1 keeps the set, so that only the randomness is chosen. */
  @Override
  protected AlgorithmParameterSpec parametersOfSize(int keySize) {
    return keySize == -1 ? set : super.parametersOfSize(keySize);
  }

  @Override
  protected final void select(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (!(spec instanceof KeySet chosen && chosen.isTakenBy(scheme))) {
      throw new InvalidAlgorithmParameterException(
          "this generator of " + scheme + " takes a parameter set such as " + scheme.sets().get(0));
    }
    set = chosen;
  }

  @Override
  protected final KeyPair generate(SecureRandom random, Progress progress) {
    return set.generate(random, progress);
  }
}
