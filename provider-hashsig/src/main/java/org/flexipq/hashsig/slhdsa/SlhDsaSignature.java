package org.flexipq.hashsig.slhdsa;

import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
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

  /** The first reading gives R = PRF_msg(SK.prf, opt_rand, M'), and the second H_msg. */
  @Override
  protected Pass<Pass<byte[]>> beginSigning(
      NamedPrivateKey<SlhDsaSet> sk, byte[] start, @Nullable SecureRandom hedge)
      throws SignatureException {
    int n = sk.parameterSet().n;
    byte[] optRand = SlhDsa.seed(sk.publicKey());
    if (hedge != null) {
      hedge.nextBytes(optRand);
    }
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

  @Override
  protected MessageDigest messageHash(NamedPublicKey<SlhDsaSet> pk, byte[] sig) {
    return Hashes.beginHMsg(pk, Arrays.copyOf(sig, pk.parameterSet().n));
  }

  @Override
  protected boolean isValid(NamedPublicKey<SlhDsaSet> pk, byte[] inner, byte[] sig) {
    byte[] r = Arrays.copyOf(sig, pk.parameterSet().n);
    return SlhDsa.verify(pk, Hashes.endHMsg(pk, r, inner), sig);
  }
}
