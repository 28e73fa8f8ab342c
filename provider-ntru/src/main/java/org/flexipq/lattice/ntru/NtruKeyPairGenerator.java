package org.flexipq.lattice.ntru;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;

/** Draws f until it is invertible, and g. */
final class NtruKeyPairGenerator extends KeyPairGenerator {
  private NtruParameters set = NtruParameters.ALL.get(0);

  static KeyPairGenerator create() {
    return new NtruKeyPairGenerator();
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof NtruParameters chosen)) {
      throw new InvalidAlgorithmParameterException(
          "NTRUSVES takes one of its parameter sets, such as " + NtruParameters.ALL.get(0));
    }
    set = chosen;
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    try (TernaryPolynomial g = Sampler.random(set, List.of(set.gWeight), random)) {
      while (true) {
        progress.report(0, 1);
        Optional<KeyPair> pair =
            PrivatePolynomial.of(set, Sampler.random(set, set.keyWeights, random))
                .flatMap(f -> pair(f, g));
        if (pair.isPresent()) {
          return pair.get();
        }
      }
    }
  }

  private Optional<KeyPair> pair(PrivatePolynomial f, TernaryPolynomial g) {
    try (f) {
      return f.publicPolynomial(g)
          .map(h -> new NtruPublicKey(set, h))
          .map(
              key ->
                  new KeyPair(
                      key, new NtruPrivateKey(key, f, RawKeys.encodePrivate(key, f.small(), g))));
    }
  }
}
