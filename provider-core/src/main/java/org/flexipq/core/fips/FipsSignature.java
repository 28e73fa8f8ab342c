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
 * Turns a message M into the M' that a scheme's internal functions sign (FIPS 204, algorithms 2 to
 * 5; FIPS 205, algorithms 22 to 25). The family under whose name the engine was made decides the
 * form:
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

  /** Returns a signer of M' = {@link #start} || M, where M is the reading's input. */
  protected abstract Signer pureSigner(NamedPrivateKey<S> key, @Nullable SecureRandom random);

  /** Returns a verifier of M' = {@link #start} || M, where M is the reading's input. */
  protected abstract Verifier pureVerifier(NamedPublicKey<S> key);

  /** Signs the whole of a short M', as a pre-hash gives it. */
  protected abstract byte[] signInternal(
      NamedPrivateKey<S> key, byte[] mPrime, @Nullable SecureRandom random)
      throws SignatureException;

  /** Verifies the whole of a short M'. The signature has its set's length. */
  protected abstract boolean verifyInternal(NamedPublicKey<S> key, byte[] mPrime, byte[] signature);

  /** Tells whether a pre-hash engine gets the digest, and not the message. */
  protected boolean isGivenDigest() {
    return parameter(PreHashSpec.class).filter(PreHashSpec::isPrecomputed).isPresent();
  }

  /** Returns M' up to the end of the context. */
  protected final byte[] start() {
    byte[] ctx =
        parameter(ContextParameterSpec.class)
            .map(ContextParameterSpec::getContext)
            .orElse(new byte[0]);
    return start(isPreHash, ctx);
  }

  /**
   * Returns M' up to the end of the context.
   *
   * @throws IllegalArgumentException if the context is too long
   */
  public static byte[] start(boolean isPreHash, byte[] ctx) {
    if (ctx.length > LONGEST_CONTEXT) {
      throw new IllegalArgumentException(tooLong(ctx));
    }
    return Bytes.concat(new byte[] {(byte) (isPreHash ? 1 : 0), (byte) ctx.length}, ctx);
  }

  /** Overwrites the array with fresh randomness, unless deterministic signing has been chosen. */
  protected final void hedge(byte[] bytes, @Nullable SecureRandom random) {
    if (parameter(HedgingSpec.class).orElse(HedgingSpec.HEDGED) == HedgingSpec.HEDGED) {
      Randomness.orSystem(random).nextBytes(bytes);
    }
  }

  /**
   * Returns a reading of a value that the caller has computed, and that has exactly this length.
   *
   * @param what names the value in a refusal, such as "a digest"
   */
  protected static <R> Pass<R> given(String what, int length, AfterDigest<R> next) {
    return new GivenDigestPass<>(what, length, next);
  }

  @Override
  protected void checkParameter(AlgorithmParameterSpec parameter)
      throws InvalidAlgorithmParameterException {
    if (parameter instanceof ContextParameterSpec context) {
      if (context.getContext().length > LONGEST_CONTEXT) {
        throw new InvalidAlgorithmParameterException(tooLong(context.getContext()));
      }
    } else if (parameter instanceof PreHashSpec spec) {
      checkPreHash(spec);
    } else if (!(parameter instanceof HedgingSpec)) {
      throw new InvalidAlgorithmParameterException(
          "this algorithm takes a ContextParameterSpec, HedgingSpec or PreHashSpec, and no "
              + parameter.getClass().getName());
    }
  }

  @Override
  protected final Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    fixedHash = null;
    NamedPrivateKey<S> own = keys.privateKey(key);
    use(own.parameterSet());
    return isPreHash ? new PreHashSigner(own, random) : pureSigner(own, random);
  }

  @Override
  protected final Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    fixedHash = null;
    NamedPublicKey<S> own = keys.publicKey(key);
    use(own.parameterSet());
    return isPreHash ? new PreHashVerifier(own) : pureVerifier(own);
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

  private static String tooLong(byte[] ctx) {
    return "a context has at most " + LONGEST_CONTEXT + " bytes, and this one has " + ctx.length;
  }

  private static String onlyHash(PreHash fixed, PreHash chosen) {
    return "this key or algorithm is for digests of " + fixed + " only, not of " + chosen;
  }

  private PreHash chosenHash(S set) {
    return parameter(PreHashSpec.class)
        .flatMap(spec -> PreHash.named(spec.getHash()))
        .orElseGet(set::preHash);
  }

  /** Returns a reading of the message, or of its digest, that passes the whole of M' on. */
  private <R> Pass<R> preHashing(S set, AfterDigest<R> next) {
    PreHash hash = chosenHash(set);
    byte[] start = Bytes.concat(start(), hash.encodedOid());
    AfterDigest<R> format = digest -> next.apply(Bytes.concat(start, digest));
    return isGivenDigest()
        ? given("a digest", hash.digestLength(), format)
        : hashing(hash.newDigest(), format);
  }

  /**
   * A reading of a digest that the caller has computed. It keeps no more than the digest's bytes.
   */
  private static final class GivenDigestPass<R> implements Pass<R> {
    private final String what;
    private final byte[] digest;
    private final AfterDigest<R> next;
    private long given;

    GivenDigestPass(String what, int length, AfterDigest<R> next) {
      this.what = what;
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
            "the input must be "
                + what
                + " of "
                + digest.length
                + " raw bytes, and it has "
                + given);
      }
      return next.apply(digest);
    }
  }

  private final class PreHashSigner implements Signer {
    private final NamedPrivateKey<S> key;
    private final @Nullable SecureRandom random;

    PreHashSigner(NamedPrivateKey<S> key, @Nullable SecureRandom random) {
      this.key = key;
      this.random = random;
    }

    @Override
    public int signatureSize() {
      return key.parameterSet().outputSize();
    }

    @Override
    public Pass<byte[]> begin() {
      return preHashing(key.parameterSet(), mPrime -> signInternal(key, mPrime, random));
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
      return signature.length == signatureSize() && verifyInternal(key, mPrime, signature);
    }
  }
}
