package org.flexipq.cmss;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Optional;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.JournaledKey;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;
import org.jspecify.annotations.Nullable;

/**
 * Signs and verifies. A signature has two halves, the subtree's and then the main tree's. Each is a
 * leaf's number, its one-time signature and its path. What is signed is the digest of the message,
 * with no randomiser.
 */
final class CmssSignature extends Signature {
  private final int requiredVariant;
  private @Nullable Winternitz ots;

  private CmssSignature(int variant) {
    requiredVariant = variant;
  }

  static Signature create(int variant) {
    return new CmssSignature(variant);
  }

  @Override
  protected Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    CmssPrivateKey own = (CmssPrivateKey) new CmssKeyFactory().translateKey(key);
    return new CmssSigner(own, prepareFor(own.publicKey().parameterSet()));
  }

  @Override
  protected Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    CmssPublicKey own = (CmssPublicKey) new CmssKeyFactory().translateKey(key);
    return new CmssVerifier(own, prepareFor(own.parameterSet()));
  }

  private Winternitz prepareFor(CmssParameters set) throws InvalidKeyException {
    if (requiredVariant != CmssRegistrar.ANY_VARIANT && requiredVariant != set.variant()) {
      throw new InvalidKeyException(
          "this algorithm name is for "
              + new CmssParameters(requiredVariant, 0)
              + ", not for "
              + set);
    }
    if (ots == null || ots.variant() != set.variant()) {
      setPreHash(HashFunction.ofJdk(set.jdkHash(), set.label().bits()));
      ots = new Winternitz(set);
    }
    return ots;
  }

  private record CmssSigner(CmssPrivateKey key, Winternitz ots)
      implements Signer, JournaledKey.Holder {
    @Override
    public int signatureSize() {
      return key.parameterSet().outputSize();
    }

    @Override
    public Pass<byte[]> begin() {
      return whole(digest -> key.sign(digest, ots));
    }
  }

  private record CmssVerifier(CmssPublicKey key, Winternitz ots) implements Verifier {
    @Override
    public int signatureSize() {
      return key.parameterSet().withHeight(CmssParameters.TALLEST).outputSize();
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      CmssParameters set = key.parameterSet();
      int pathAt = Integer.BYTES + set.t() * set.n();
      int height = key.heightOf(signature);
      if (height == 0) {
        return Optional.empty();
      }
      return Optional.of(
          whole(
              digest ->
                  key.isReachedFrom(
                      ots.leafFromSignature(signature, Integer.BYTES, digest),
                      Words.getIntLe(signature, 0),
                      signature,
                      pathAt,
                      height,
                      ots)));
    }
  }
}
