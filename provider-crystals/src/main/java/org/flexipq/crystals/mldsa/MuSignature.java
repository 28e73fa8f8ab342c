package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.HASH_SIZE;

import java.security.InvalidAlgorithmParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * The two halves of pure ML-DSA, each as an engine of its own, as Bouncy Castle has them. The
 * standard allows mu to be computed apart from the signer (algorithm 7, line 6).
 */
final class MuSignature {
  private MuSignature() {}

  /** Returns the engine whose input is mu. */
  static Signature signingMu(Scheme scheme) {
    return new MlDsaSignature(scheme) {
      @Override
      <R> Pass<R> toMu(NamedPublicKey<MlDsaSet> pk, AfterDigest<R> next) {
        return given("a mu", HASH_SIZE, next);
      }

      @Override
      protected void checkParameter(AlgorithmParameterSpec parameter)
          throws InvalidAlgorithmParameterException {
        if (parameter instanceof ContextParameterSpec context && context.getContext().length > 0) {
          throw new InvalidAlgorithmParameterException(
              "the context is part of mu: give it where mu is computed");
        }
        super.checkParameter(parameter);
      }
    };
  }

  /** Returns the engine whose output is mu. That is a hash, which anyone can compute. */
  static Signature calculatingMu(Scheme scheme) {
    return new MlDsaSignature(scheme) {
      @Override
      int outputSize(MlDsaSet set) {
        return HASH_SIZE;
      }

      @Override
      byte[] signMu(NamedPrivateKey<MlDsaSet> sk, byte[] mu, @Nullable SecureRandom random) {
        return mu;
      }

      @Override
      boolean verifyMu(NamedPublicKey<MlDsaSet> pk, byte[] mu, byte[] given) {
        return Arrays.equals(mu, given);
      }
    };
  }
}
