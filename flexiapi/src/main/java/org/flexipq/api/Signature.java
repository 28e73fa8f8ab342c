package org.flexipq.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.internal.ReportingStream;
import org.flexipq.api.spec.ContextParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * Signs and verifies. Without the private key, nobody can sign a new message, as far as the set's
 * {@link SecurityLabel} says. An algorithm that pre-hashes also needs its hash to have no known
 * collisions.
 *
 * <p>After {@code sign} or {@code verify}, whether it returns or throws, the engine is as it was
 * after {@code init}. A failed {@code init} leaves it with no key. A malformed signature verifies
 * as false. A stateful key spends no index in {@code init}, and reports its state from {@code
 * sign}.
 *
 * <p>Signing a regular file takes constant memory, and so does verifying a file or a stream.
 * Without a pre-hash, a message has to be kept in two cases. XMSS, LMS, SLH-DSA, SPHINCS-256 and
 * Picnic keep one that is verified through {@code update}, because it arrives before its signature.
 * SLH-DSA, SPHINCS-256 and Picnic keep one that they sign, unless it is a regular file, because
 * they read it twice. A kept message is refused past a quarter of the JVM's maximum heap.
 */
public abstract class Signature {
  /** One reading of a message, whose result is the signature or the verdict. */
  protected interface Pass<R> {
    /** Takes the next part of the message. */
    void update(byte[] input, int offset, int length);

    /** Ends the message. */
    R finish() throws SignatureException;

    /**
     * Wipes any secret. The engine calls it on a signer's reading, whether or not that has ended.
     */
    default void discard() {}
  }

  /** A scheme's mathematics for one private key. */
  protected interface Signer {
    /** Returns the most bytes in a signature. */
    int signatureSize();

    /** Starts a signature. A stateful scheme reserves its index here. */
    Pass<byte[]> begin() throws SignatureException;
  }

  /** A signer that reads the message twice. The engine sees to it that both readings are equal. */
  protected interface TwoPassSigner extends Signer {
    /** Starts the first reading, whose end starts the second. */
    Pass<Pass<byte[]>> beginFirst() throws SignatureException;

    @Override
    default Pass<byte[]> begin() throws SignatureException {
      return new TwoReadings(beginFirst());
    }
  }

  /** What follows the hashing of a message, and gives the reading's result. */
  protected interface AfterDigest<R> {
    /** Ends the reading. */
    R apply(byte[] digest) throws SignatureException;
  }

  /** A scheme's mathematics for one public key. */
  protected interface Verifier {
    /** Returns the most bytes in a signature. */
    int signatureSize();

    /** Starts to check a signature of at most that size; empty if it is malformed. */
    Optional<Pass<Boolean>> begin(byte[] signature);
  }

  /**
   * A verifier that can read the message before it has the signature. The engine then keeps none of
   * the message, even if that comes through {@code update}, as it always does in the JCA.
   */
  protected interface StreamingVerifier extends Verifier {
    /**
     * Starts to read a message. The result tests a signature, and must give false for a malformed
     * one.
     */
    Pass<Predicate<byte[]>> beginMessage();

    @Override
    default Optional<Pass<Boolean>> begin(byte[] signature) {
      return Optional.of(new VerdictPass(beginMessage(), signature));
    }
  }

  static final int READ_SIZE = 1 << 16;

  private @Nullable MessageDigest preHash;
  private final MessageBuffer buffer = new MessageBuffer();
  private @Nullable Signer signer;
  private @Nullable Verifier verifier;
  private @Nullable Signing signing;
  private @Nullable Pass<Predicate<byte[]>> streaming;
  private @Nullable SignatureException failure;
  private boolean hasMessage;

  /** The parameters that have been set, one of each class. */
  private final Map<Class<?>, AlgorithmParameterSpec> parameters = new HashMap<>();

  /** For a scheme that signs the message itself. */
  protected Signature() {
    this(null);
  }

  /** For a scheme that signs the message's digest, if there is one. */
  protected Signature(@Nullable MessageDigest preHash) {
    this.preHash = preHash;
  }

  /** Prepares to sign. Without {@code random}, a scheme that needs randomness uses the system's. */
  protected abstract Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException;

  /** Prepares to verify. */
  protected abstract Verifier newVerifier(PublicKey key) throws InvalidKeyException;

  /** Refuses parameters that the scheme does not take. By default, it takes none. */
  protected void checkParameter(AlgorithmParameterSpec parameter)
      throws InvalidAlgorithmParameterException {
    throw new InvalidAlgorithmParameterException(
        "this algorithm takes no "
            + parameter.getClass().getSimpleName()
            + ": the key carries its parameters");
  }

  /**
   * Returns the parameter of exactly this class, if one is set. A signer or verifier reads it when
   * a message begins, and not when it is made, since parameters may be set after {@code init}.
   */
  protected final <P extends AlgorithmParameterSpec> Optional<P> parameter(Class<P> type) {
    return Optional.ofNullable(parameters.get(type)).map(type::cast);
  }

  /** For a scheme whose pre-hash depends on the key, while it prepares to sign or to verify. */
  protected final void setPreHash(MessageDigest preHash) {
    this.preHash = preHash;
  }

  /** Returns a reading that feeds a hash, and passes its digest on. */
  protected static <R> Pass<R> hashing(MessageDigest hash, AfterDigest<R> next) {
    return new HashingPass<>(hash, next);
  }

  /**
   * Returns a reading that collects its input, which is the pre-hash's digest, for {@code next}.
   */
  protected static <R> Pass<R> whole(AfterDigest<R> next) {
    return new KeptPass<>(next);
  }

  /** Takes a key to sign with. */
  public final void initSign(@Nullable PrivateKey key) throws InvalidKeyException {
    initSign(key, null);
  }

  /** Takes a key to sign with, and randomness, which a deterministic scheme ignores. */
  public final void initSign(@Nullable PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    PrivateKey given = replaceKey(key);
    signer =
        given instanceof SelfSigningKey device
            ? new DeviceSigner(device, newVerifier(device.publicKey()))
            : newSigner(given, random);
  }

  /** Takes a key to verify with. */
  public final void initVerify(@Nullable PublicKey key) throws InvalidKeyException {
    verifier = newVerifier(replaceKey(key));
  }

  /**
   * Sets a parameter, such as a {@link ContextParameterSpec}, before or after {@code init}. It
   * holds for all later messages and keys, until another of its class replaces it. Null removes all
   * parameters. Bouncy Castle's {@code ContextParameterSpec} counts as FlexiPQ's.
   *
   * @throws InvalidAlgorithmParameterException if the algorithm does not take it, or if a message
   *     has begun. Nothing has changed then
   */
  public void setParameter(@Nullable AlgorithmParameterSpec parameter)
      throws InvalidAlgorithmParameterException {
    AlgorithmParameterSpec own =
        parameter == null ? null : BouncyCastleSpec.withOwnContext(parameter);
    if (own != null) {
      checkParameter(own);
    }
    if (hasMessage && (own != null || !parameters.isEmpty())) {
      throw new InvalidAlgorithmParameterException("parameters cannot change within a message");
    }
    if (own == null) {
      parameters.clear();
    } else {
      parameters.put(own.getClass(), own);
    }
  }

  /** Returns the most bytes in a signature of the current key. */
  public final int getSignatureSize() throws SignatureException {
    if (signer != null) {
      return signer.signatureSize();
    }
    if (verifier != null) {
      return verifier.signatureSize();
    }
    throw notInitialised("initSign or initVerify");
  }

  /** Adds a byte to the message. */
  public final void update(byte input) throws SignatureException {
    update(new byte[] {input});
  }

  /** Adds an array to the message. */
  public final void update(byte[] input) throws SignatureException {
    update(input, 0, input.length);
  }

  /** Adds part of an array to the message. What goes wrong is reported at the message's end. */
  public final void update(byte[] input, int offset, int length) throws SignatureException {
    Objects.checkFromIndexSize(offset, length, input.length);
    if (signer == null && verifier == null) {
      throw notInitialised("initSign or initVerify");
    }
    if (failure != null || length == 0) {
      return;
    }
    hasMessage = true;
    try {
      if (signer != null) {
        signing().update(input, offset, length);
      } else if (preHash != null) {
        preHash.update(input, offset, length);
      } else if (verifier instanceof StreamingVerifier messageFirst) {
        streaming = streaming != null ? streaming : messageFirst.beginMessage();
        streaming.update(input, offset, length);
      } else {
        buffer.add(input, offset, length);
      }
    } catch (SignatureException e) {
      buffer.clear();
      failure = e;
    }
  }

  /** Drops the message, and keeps the key and the parameters. */
  public final void reset() {
    buffer.clear();
    if (signing != null) {
      signing.discard();
    }
    signing = null;
    streaming = null;
    failure = null;
    hasMessage = false;
    if (preHash != null) {
      preHash.reset();
    }
  }

  /** Signs the message. */
  public final byte[] sign() throws SignatureException {
    try {
      throwFailure();
      return signing().finish(Optional.empty());
    } finally {
      reset();
    }
  }

  /** Adds an array to the message, and signs it. */
  public final byte[] sign(byte[] message) throws SignatureException {
    update(message);
    return sign();
  }

  /** Adds the rest of a stream to the message, and signs it. The stream stays open. */
  public final byte[] sign(InputStream message) throws SignatureException, IOException {
    try {
      return signRest(message, Optional.empty());
    } finally {
      reset();
    }
  }

  /** Adds a file to the message, and signs it. */
  public final byte[] sign(Path file) throws SignatureException, IOException {
    return sign(file, Progress.NONE);
  }

  /** Adds a file to the message, and signs it. Each reading reports its MiB. */
  public final byte[] sign(Path file, Progress progress) throws SignatureException, IOException {
    try {
      if (signer instanceof TwoPassSigner && preHash == null && Files.isRegularFile(file)) {
        throwFailure();
        return signing().finishReadingTwice(file, progress);
      }
      try (InputStream in = new ReportingStream(file, progress)) {
        return signRest(in, hasMessage ? Optional.empty() : Optional.of(file.toString()));
      }
    } finally {
      reset();
    }
  }

  /** Tells whether the signature is the key's on the message. */
  public final boolean verify(byte @Nullable [] signature) throws SignatureException {
    return verify(new byte[0], signature);
  }

  /** Adds an array to the message, and verifies it. */
  public final boolean verify(byte[] message, byte @Nullable [] signature)
      throws SignatureException {
    try {
      Pass<Boolean> pass = verifying(signature);
      if (pass == null) {
        return false;
      }
      feed(pass, message, message.length);
      return finish(pass);
    } finally {
      reset();
    }
  }

  /** Adds the rest of a stream to the message, and verifies it. The stream stays open. */
  public final boolean verify(InputStream message, byte @Nullable [] signature)
      throws SignatureException, IOException {
    try {
      Pass<Boolean> pass = verifying(signature);
      if (pass == null) {
        return false;
      }
      byte[] part = new byte[READ_SIZE];
      for (int read; (read = message.read(part)) >= 0; ) {
        feed(pass, part, read);
      }
      return finish(pass);
    } finally {
      reset();
    }
  }

  /** Adds a file to the message, and verifies it. */
  public final boolean verify(Path file, byte @Nullable [] signature)
      throws SignatureException, IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return verify(in, signature);
    } finally {
      reset();
    }
  }

  private <K extends Key> K replaceKey(@Nullable K key) throws InvalidKeyException {
    signer = null;
    verifier = null;
    reset();
    if (key == null) {
      throw new InvalidKeyException("the key is null");
    }
    return key;
  }

  /** Reads a stream to its end, and signs. The journal names a file that is the whole message. */
  private byte[] signRest(InputStream rest, Optional<String> file)
      throws SignatureException, IOException {
    Signing message = signing();
    byte[] part = new byte[READ_SIZE];
    for (int read; failure == null && (read = rest.read(part)) >= 0; ) {
      update(part, 0, read);
    }
    throwFailure();
    return message.finish(file);
  }

  private Signing signing() throws SignatureException {
    if (signer == null) {
      throw notInitialised("initSign");
    }
    if (signing == null) {
      signing = new Signing(signer, preHash);
    }
    return signing;
  }

  private @Nullable Pass<Boolean> verifying(byte @Nullable [] signature) throws SignatureException {
    if (verifier == null) {
      throw notInitialised("initVerify");
    }
    throwFailure();
    if (signature == null || signature.length > verifier.signatureSize()) {
      return null;
    }
    if (streaming != null) {
      return new VerdictPass(streaming, signature.clone());
    }
    Optional<Pass<Boolean>> pass = verifier.begin(signature.clone());
    pass.ifPresent(buffer::drainTo);
    return pass.orElse(null);
  }

  private void feed(Pass<?> pass, byte[] input, int length) {
    if (preHash != null) {
      preHash.update(input, 0, length);
    } else {
      pass.update(input, 0, length);
    }
  }

  private boolean finish(Pass<Boolean> pass) throws SignatureException {
    if (preHash != null) {
      byte[] digest = preHash.digest();
      pass.update(digest, 0, digest.length);
    }
    return pass.finish();
  }

  private void throwFailure() throws SignatureException {
    if (failure != null) {
      throw failure;
    }
  }

  private static SignatureException notInitialised(String method) {
    return new SignatureException("the engine has no key for this: call " + method + " first");
  }
}
