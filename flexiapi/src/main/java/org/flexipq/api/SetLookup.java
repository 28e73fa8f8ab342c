package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import org.flexipq.api.internal.Scheme;

/** Finds a parameter set, and the generator of its keys, from the set's name alone. */
final class SetLookup {
  private SetLookup() {}

  static ParameterSet set(String name) throws NoSuchAlgorithmException {
    if (!Registry.getNames(Registry.ALG_PARAM_SPEC, name).isEmpty()
        && Registry.getAlgParamSpec(name) instanceof ParameterSet registered) {
      return registered;
    }
    try {
      return Scheme.owning(name).set(name);
    } catch (IllegalArgumentException e) {
      throw new NoSuchAlgorithmException(e.getMessage(), e);
    }
  }

  /** Returns a generator that makes keys of this set, and takes no other. */
  static KeyPairGenerator generator(String name) throws NoSuchAlgorithmException {
    Exception refusal;
    try {
      return generator(Scheme.owning(name).name(), name);
    } catch (IllegalArgumentException | InvalidAlgorithmParameterException e) {
      refusal = e;
    }
    // An application's own sets and algorithms have no declaration, so each generator is asked.
    for (String algorithm : Registry.getAlgorithms(Registry.KEY_PAIR_GENERATOR)) {
      try {
        return generator(algorithm, name);
      } catch (InvalidAlgorithmParameterException | RuntimeException e) {
        refusal.addSuppressed(e); // One broken generator must not hide the others.
      }
    }
    throw new NoSuchAlgorithmException(refusal.getMessage(), refusal);
  }

  private static KeyPairGenerator generator(String algorithm, String set)
      throws NoSuchAlgorithmException, InvalidAlgorithmParameterException {
    KeyPairGenerator generator = Registry.get(Registry.KEY_PAIR_GENERATOR, algorithm);
    generator.restrictTo(set);
    return generator;
  }
}
