package org.flexipq.core.fips;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Randomness;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.api.spec.PreHashSpec;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * Turns a message M into the M' that a scheme's internal functions sign (FIPS 205, algorithms 22 to
 * 25). The family under whose name the engine was made decides the form:
 *
 * <pre>
 * pure       M' = 0 || length of ctx || ctx || M
 * pre-hash   M' = 1 || length of ctx || ctx || OID of PH || PH(M)
 * </pre>
 *
 * @param <S> the scheme's class of sets
 */
public abstract class FipsSignature<S extends FipsSet> extends Signature {
  /** M' has one byte for the context's length. */
  private static final int LONGEST_CONTEXT = 255;

  private final FipsKeyFactory<S> keys;
  private final boolean isPreHash;

  /** Whether the engine goes by the name or the OID of one set, and not of a family. */
  private final boolean isOfOneSet;

  /** The only function allowed, if the OID of the engine or of its key names one. */
  private @Nullable PreHash fixedHash;

  protected FipsSignature(Scheme scheme, Class<S> setClass) {
    keys = new FipsKeyFactory<>(scheme, setClass);
    isPreHash = setClass.cast(scheme.set(scheme.sets().get(0))).isPreHash();
    isOfOneSet = scheme.sets().size() == 1;
  }

  /**
   * Starts the first of two readings. In each, M' is {@code start} and then the reading's input.
   *
   * @param hedge the source of the signature's randomness, or null if it is to be deterministic
   */
  protected abstract Pass<Pass<byte[]>> beginSigning(
      NamedPrivateKey<S> key, byte[] start, @Nullable SecureRandom hedge) throws SignatureException;

  /** Returns the hash that a verifier applies to M'. The signature has its set's length. */
  protected abstract MessageDigest messageHash(NamedPublicKey<S> key, byte[] signature);

  /** Checks a signature of the right length against the digest that {@link #messageHash} gave. */
  protected abstract boolean isValid(NamedPublicKey<S> key, byte[] digest, byte[] signature);

  @Override
  protected final void checkParameter(AlgorithmParameterSpec parameter)
      throws InvalidAlgorithmParameterException {
    if (parameter instanceof ContextParameterSpec context) {
      int length = context.getContext().length;
      if (length > LONGEST_CONTEXT) {
        throw new InvalidAlgorithmParameterException(
            "a context has at most " + LONGEST_CONTEXT + " bytes, and this one has " + length);
      }
    } else if (parameter instanceof PreHashSpec spec) {
      checkPreHash(spec);
    } else if (!(parameter instanceof HedgingSpec)) {
      throw new InvalidAlgorithmParameterException(
          "this algorithm takes FlexiPQ's ContextParameterSpec, HedgingSpec and PreHashSpec, and no "
              + parameter.getClass().getName());
    }
  }

  @Override
  protected final Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    fixedHash = null;
    NamedPrivateKey<S> own = keys.privateKey(key);
    use(own.parameterSet());
    return isPreHash ? new PreHashSigner(own, random) : new PureSigner(own, random);
  }

  @Override
  protected final Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    fixedHash = null;
    NamedPublicKey<S> own = keys.publicKey(key);
    use(own.parameterSet());
    return isPreHash ? new PreHashVerifier(own) : new PureVerifier(own);
  }

  private void checkPreHash(PreHashSpec spec) throws InvalidAlgorithmParameterException {
    if (!isPreHash) {
      throw new InvalidAlgorithmParameterException(
          "this algorithm signs the message itself: for a digest, put HASH- before its name");
    }
    Optional<PreHash> hash = PreHash.named(spec.getHash());
    if (hash.isEmpty()) {
      throw new InvalidAlgorithmParameterException(
          "the hash must be one of " + Arrays.toString(PreHash.values()));
    }
    if (fixedHash != null && fixedHash != hash.get()) {
      throw new InvalidAlgorithmParameterException(onlyHash(fixedHash, hash.get()));
    }
  }

  private void use(S set) throws InvalidKeyException {
    if (set.isPreHash() && !isPreHash) {
      throw new InvalidKeyException(
          "a key of " + set.name() + " is for digests only: use " + set.algorithm());
    }
    if (set.isPreHash() || (isPreHash && isOfOneSet)) {
      if (chosenHash(set) != set.preHash()) {
        throw new InvalidKeyException(onlyHash(set.preHash(), chosenHash(set)));
      }
      fixedHash = set.preHash();
    }
  }

  private static String onlyHash(PreHash fixed, PreHash chosen) {
    return "this key or algorithm is for digests of " + fixed + " only, not of " + chosen;
  }

  private PreHash chosenHash(S set) {
    return parameter(PreHashSpec.class)
        .flatMap(spec -> PreHash.named(spec.getHash()))
        .orElseGet(set::preHash);
  }

  /** Returns M' up to the end of the context. */
  private byte[] start() {
    byte[] ctx =
        parameter(ContextParameterSpec.class)
            .map(ContextParameterSpec::getContext)
            .orElse(new byte[0]);
    return Bytes.concat(new byte[] {(byte) (isPreHash ? 1 : 0), (byte) ctx.length}, ctx);
  }

  /** Returns a reading of the message, or of its digest, that passes the whole of M' on. */
  private <R> Pass<R> preHashing(S set, AfterDigest<R> next) {
    PreHash hash = chosenHash(set);
    byte[] start = Bytes.concat(start(), hash.encodedOid());
    AfterDigest<R> format = digest -> next.apply(Bytes.concat(start, digest));
    return parameter(PreHashSpec.class).filter(PreHashSpec::isPrecomputed).isPresent()
        ? new GivenDigestPass<>(hash.digestLength(), format)
        : hashing(hash.newDigest(), format);
  }

  /**
   * A reading of a digest that the caller has computed. It keeps no more than the digest's bytes.
   */
  private static final class GivenDigestPass<R> implements Pass<R> {
    private final byte[] digest;
    private final AfterDigest<R> next;
    private long given;

    GivenDigestPass(int length, AfterDigest<R> next) {
      digest = new byte[length];
      this.next = next;
    }

    @Override
    public void update(byte[] input, int offset, int length) {
      if (given + length <= digest.length) {
        System.arraycopy(input, offset, digest, (int) given, length);
      }
      given += length;
    }

    @Override
    public R finish() throws SignatureException {
      if (given != digest.length) {
        throw new SignatureException(
            "the input must be a digest of " + digest.length + " raw bytes, and it has " + given);
      }
      return next.apply(digest);
    }
  }

  /** What the pure signer and the pre-hash one share. */
  private abstract class KeySigner implements Signer {
    final NamedPrivateKey<S> key;
    private final @Nullable SecureRandom random;

    KeySigner(NamedPrivateKey<S> key, @Nullable SecureRandom random) {
      this.key = key;
      this.random = random;
    }

    @Override
    public final int signatureSize() {
      return key.parameterSet().outputSize();
    }

    /** Starts the first reading, with fresh randomness unless determinism has been chosen. */
    final Pass<Pass<byte[]>> beginWith(byte[] start) throws SignatureException {
      HedgingSpec choice = parameter(HedgingSpec.class).orElse(HedgingSpec.HEDGED);
      return beginSigning(
          key, start, choice == HedgingSpec.HEDGED ? Randomness.orSystem(random) : null);
    }
  }

  private final class PreHashSigner extends KeySigner {
    PreHashSigner(NamedPrivateKey<S> key, @Nullable SecureRandom random) {
      super(key, random);
    }

    /** M' is short, so it is all given at the start, and both readings are empty. */
    @Override
    public Pass<byte[]> begin() {
      return preHashing(key.parameterSet(), mPrime -> beginWith(mPrime).finish().finish());
    }
  }

  private final class PureSigner extends KeySigner implements TwoPassSigner {
    PureSigner(NamedPrivateKey<S> key, @Nullable SecureRandom random) {
      super(key, random);
    }

    @Override
    public Pass<Pass<byte[]>> beginFirst() throws SignatureException {
      return beginWith(start());
    }
  }

  private final class PureVerifier implements Verifier {
    private final NamedPublicKey<S> key;

    PureVerifier(NamedPublicKey<S> key) {
      this.key = key;
    }

    @Override
    public int signatureSize() {
      return key.parameterSet().outputSize();
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      if (signature.length != signatureSize()) {
        return Optional.empty();
      }
      MessageDigest hash = messageHash(key, signature);
      hash.update(start());
      return Optional.of(hashing(hash, digest -> isValid(key, digest, signature)));
    }
  }

  private final class PreHashVerifier implements StreamingVerifier {
    private final NamedPublicKey<S> key;

    PreHashVerifier(NamedPublicKey<S> key) {
      this.key = key;
    }

    @Override
    public int signatureSize() {
      return key.parameterSet().outputSize();
    }

    @Override
    public Pass<Predicate<byte[]>> beginMessage() {
      return preHashing(key.parameterSet(), mPrime -> signature -> accepts(mPrime, signature));
    }

    private boolean accepts(byte[] mPrime, byte[] signature) {
      return signature.length == signatureSize()
          && isValid(key, messageHash(key, signature).digest(mPrime), signature);
    }
  }
}
