package org.flexipq.hashsig.slhdsa;

import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.fips.FipsSignature;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/** The lines of algorithms 19 and 20 that read the message. The base class has section 10. */
final class SlhDsaSignature extends FipsSignature<SlhDsaSet> {
  private SlhDsaSignature(Scheme scheme) {
    super(scheme, SlhDsaSet.class);
  }

  static Signature create(Scheme scheme) {
    return new SlhDsaSignature(scheme);
  }

  @Override
  protected Signer pureSigner(NamedPrivateKey<SlhDsaSet> sk, @Nullable SecureRandom random) {
    return new TwoPassSigner() {
      @Override
      public int signatureSize() {
        return sk.parameterSet().outputSize();
      }

      @Override
      public Pass<Pass<byte[]>> beginFirst() throws SignatureException {
        return beginSigning(sk, start(), random);
      }
    };
  }

  @Override
  protected Verifier pureVerifier(NamedPublicKey<SlhDsaSet> pk) {
    return new Verifier() {
      @Override
      public int signatureSize() {
        return pk.parameterSet().outputSize();
      }

      @Override
      public Optional<Pass<Boolean>> begin(byte[] sig) {
        if (sig.length != signatureSize()) {
          return Optional.empty();
        }
        MessageDigest hMsg = messageHash(pk, sig);
        hMsg.update(start());
        return Optional.of(hashing(hMsg, inner -> isValid(pk, inner, sig)));
      }
    };
  }

  /** All of M' is given at the start, so both readings are empty. */
  @Override
  protected byte[] signInternal(
      NamedPrivateKey<SlhDsaSet> sk, byte[] mPrime, @Nullable SecureRandom random)
      throws SignatureException {
    return beginSigning(sk, mPrime, random).finish().finish();
  }

  @Override
  protected boolean verifyInternal(NamedPublicKey<SlhDsaSet> pk, byte[] mPrime, byte[] sig) {
    return isValid(pk, messageHash(pk, sig).digest(mPrime), sig);
  }

  /**
   * The first reading gives R = PRF_msg(SK.prf, opt_rand, M'), and the second H_msg. In each, M' is
   * {@code start} and then the reading's input.
   */
  private Pass<Pass<byte[]>> beginSigning(
      NamedPrivateKey<SlhDsaSet> sk, byte[] start, @Nullable SecureRandom random)
      throws SignatureException {
    int n = sk.parameterSet().n;
    byte[] optRand = SlhDsa.seed(sk.publicKey());
    hedge(optRand, random);
    byte[] skPrf = sk.part(n, n);
    MessageDigest prfMsg = Hashes.prfMsg(sk.parameterSet(), skPrf);
    prfMsg.update(optRand);
    prfMsg.update(start);
    Secret.wipe(skPrf, optRand);
    return hashing(
        prfMsg,
        code -> {
          byte[] r = Arrays.copyOf(code, n);
          MessageDigest hMsg = messageHash(sk.publicKey(), r);
          hMsg.update(start);
          return hashing(
              hMsg, inner -> SlhDsa.sign(sk, r, Hashes.endHMsg(sk.publicKey(), r, inner)));
        });
  }

  private static MessageDigest messageHash(NamedPublicKey<SlhDsaSet> pk, byte[] sig) {
    return Hashes.beginHMsg(pk, Arrays.copyOf(sig, pk.parameterSet().n));
  }

  private static boolean isValid(NamedPublicKey<SlhDsaSet> pk, byte[] inner, byte[] sig) {
    byte[] r = Arrays.copyOf(sig, pk.parameterSet().n);
    return SlhDsa.verify(pk, Hashes.endHMsg(pk, r, inner), sig);
  }
}
