package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.JournaledKey;
import org.flexipq.api.spec.SignatureFormSpec;
import org.jspecify.annotations.Nullable;

/**
 * Signs (RFC 8554, section 6.2) and verifies (section 6.3), in HSS's form or in the bare form of
 * LMS. With one level, the two differ only in Nspk, four zero bytes at the start. A verifier takes
 * just one of them, or anyone could turn a signature into a second valid one.
 */
final class HssSignature extends Signature {
  private static final String ONE_LEVEL_ONLY =
      "a bare signature needs a key of one level, and this key has ";

  private final HssKeyFactory keys = new HssKeyFactory();

  /** The levels of the current key, or 0 if there is none. */
  private int levelCount;

  private HssSignature() {}

  static Signature create() {
    return new HssSignature();
  }

  @Override
  protected void checkParameter(AlgorithmParameterSpec parameter)
      throws InvalidAlgorithmParameterException {
    if (!(parameter instanceof SignatureFormSpec)) {
      super.checkParameter(parameter);
    }
    if (parameter == SignatureFormSpec.BARE && levelCount > 1) {
      throw new InvalidAlgorithmParameterException(ONE_LEVEL_ONLY + levelCount);
    }
  }

  @Override
  protected Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    levelCount = 0;
    HssPrivateKey own = (HssPrivateKey) keys.translateKey(key);
    use(own.publicKey().parameterSet());
    return new HssSigner(own);
  }

  @Override
  protected Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    levelCount = 0;
    HssPublicKey own = (HssPublicKey) keys.translateKey(key);
    use(own.parameterSet());
    return new HssVerifier(own);
  }

  private void use(HssParameters set) throws InvalidKeyException {
    if (isBare() && set.levelCount() > 1) {
      throw new InvalidKeyException(ONE_LEVEL_ONLY + set.levelCount());
    }
    levelCount = set.levelCount();
  }

  private boolean isBare() {
    return parameter(SignatureFormSpec.class).equals(Optional.of(SignatureFormSpec.BARE));
  }

  private int sizeOfSignatures(HssParameters set) {
    return isBare() ? set.top().signatureSize() : set.outputSize();
  }

  private final class HssSigner implements Signer, JournaledKey.Holder {
    private final HssPrivateKey key;

    HssSigner(HssPrivateKey key) {
      this.key = key;
    }

    @Override
    public JournaledKey key() {
      return key;
    }

    @Override
    public int signatureSize() {
      return sizeOfSignatures(key.publicKey().parameterSet());
    }

    @Override
    public Pass<byte[]> begin() throws SignatureException {
      HssPrivateKey.Begun begun = key.beginSignature();
      return hashing(
          begun.messageHash(), digest -> inForm(key.finishSignature(begun.index(), digest)));
    }

    private byte[] inForm(byte[] signature) {
      return isBare() ? Arrays.copyOfRange(signature, Integer.BYTES, signature.length) : signature;
    }
  }

  private final class HssVerifier implements Verifier {
    private final HssPublicKey key;

    HssVerifier(HssPublicKey key) {
      this.key = key;
    }

    /** The signer chooses the lower levels, so equal public keys must take the same signatures. */
    @Override
    public int signatureSize() {
      return sizeOfSignatures(key.parameterSet().publicPart());
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      ByteBuffer in = ByteBuffer.wrap(signature);
      Optional<LmsPublicKey> bottom = isBare() ? Optional.of(key.top()) : key.bottomKey(in);
      return bottom.flatMap(bottomKey -> beginBottom(bottomKey, in));
    }

    /** Checks the rest of a signature, which must be exactly one signature of the bottom tree. */
    private static Optional<Pass<Boolean>> beginBottom(LmsPublicKey key, ByteBuffer rest) {
      return LmsSignature.read(rest, key.parameters())
          .filter(signature -> !rest.hasRemaining())
          .map(
              signature ->
                  hashing(key.messageHash(signature), digest -> key.verifies(signature, digest)));
    }
  }
}
