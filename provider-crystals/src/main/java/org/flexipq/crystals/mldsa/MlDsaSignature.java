package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.SEED_SIZE;

import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.function.Predicate;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.fips.FipsSignature;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.crystals.keys.SeededPrivateKey;
import org.jspecify.annotations.Nullable;

/**
 * The lines of algorithms 7 and 8 that read the message. The base class has sections 5.2 to 5.4.
 * The message only enters mu = H(tr || M', 64), so it is hashed as it arrives, and never kept.
 */
class MlDsaSignature extends FipsSignature<MlDsaSet> {
  /** It is kept from one signature to the next, while the set stays the same. */
  private @Nullable Verification verification;

  MlDsaSignature(Scheme scheme) {
    super(scheme, MlDsaSet.class);
  }

  static Signature create(Scheme scheme) {
    return new MlDsaSignature(scheme);
  }

  /** Returns a pre-hash engine whose input is always the digest. */
  static Signature ofGivenDigests(Scheme scheme) {
    return new MlDsaSignature(scheme) {
      @Override
      protected boolean isGivenDigest() {
        return true;
      }
    };
  }

  int outputSize(MlDsaSet set) {
    return set.outputSize();
  }

  /** Returns a reading of a pure engine's input, which passes mu on. */
  <R> Pass<R> toMu(NamedPublicKey<MlDsaSet> pk, AfterDigest<R> next) {
    return hashing(PreparedKey.of(pk).beginMu(start()), next);
  }

  byte[] signMu(NamedPrivateKey<MlDsaSet> sk, byte[] mu, @Nullable SecureRandom random)
      throws SignatureException {
    byte[] rnd = new byte[SEED_SIZE];
    hedge(rnd, random);
    try {
      return SeededPrivateKey.use(sk, key -> Signing.sign(key, mu, rnd), SignatureException::new);
    } finally {
      Secret.wipe(rnd);
    }
  }

  boolean verifyMu(NamedPublicKey<MlDsaSet> pk, byte[] mu, byte[] sigma) {
    if (verification == null || !verification.isFor(pk.parameterSet())) {
      verification = new Verification(pk.parameterSet());
    }
    return verification.verify(pk, mu, sigma);
  }

  @Override
  protected final Signer pureSigner(NamedPrivateKey<MlDsaSet> sk, @Nullable SecureRandom random) {
    return new Signer() {
      @Override
      public int signatureSize() {
        return outputSize(sk.parameterSet());
      }

      @Override
      public Pass<byte[]> begin() {
        return toMu(sk.publicKey(), mu -> signMu(sk, mu, random));
      }
    };
  }

  @Override
  protected final Verifier pureVerifier(NamedPublicKey<MlDsaSet> pk) {
    return new StreamingVerifier() {
      @Override
      public int signatureSize() {
        return outputSize(pk.parameterSet());
      }

      @Override
      public Pass<Predicate<byte[]>> beginMessage() {
        return toMu(pk, mu -> sigma -> verifyMu(pk, mu, sigma));
      }
    };
  }

  @Override
  protected final byte[] signInternal(
      NamedPrivateKey<MlDsaSet> sk, byte[] mPrime, @Nullable SecureRandom random)
      throws SignatureException {
    return signMu(sk, PreparedKey.of(sk.publicKey()).beginMu(mPrime).digest(), random);
  }

  @Override
  protected final boolean verifyInternal(NamedPublicKey<MlDsaSet> pk, byte[] mPrime, byte[] sigma) {
    return verifyMu(pk, PreparedKey.of(pk).beginMu(mPrime).digest(), sigma);
  }
}
