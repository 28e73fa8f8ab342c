package org.flexipq.mceliece;

import static java.util.Objects.requireNonNull;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * Options for McEliece's ciphers and KEM: the choices that a key does not record. Immutable. Start
 * from {@link #DEFAULT}.
 */
public final class McElieceOptions implements AlgorithmParameterSpec {
  /** How errors are found. Both ways give equal results. */
  public enum Decoding {
    /** The default: bit-sliced, with the same work for every ciphertext. */
    CONSTANT_TIME,

    /** The thesis's, for study. Its time and addresses leak the errors, and the key. */
    PATTERSON
  }

  /** Which library's variant of the Kobara-Imai conversion a key or a ciphertext uses. */
  public enum Dialect {
    /** The dialect of all new keys. Its mask is SHAKE256 of a random value of 256 bits. */
    FLEXIPQ,

    /** FlexiProvider 1.7's. */
    FLEXIPROVIDER,

    /** Bouncy Castle 1.80's. */
    BOUNCY_CASTLE
  }

  /** The key's own dialect and digest, with padding, and the constant-time decoder. */
  public static final McElieceOptions DEFAULT =
      new McElieceOptions(Decoding.CONSTANT_TIME, null, null, true);

  final Decoding decoding;
  final @Nullable Dialect dialect;
  final @Nullable String digest;
  final boolean padded;

  private McElieceOptions(
      Decoding decoding, @Nullable Dialect dialect, @Nullable String digest, boolean padded) {
    this.decoding = decoding;
    this.dialect = dialect;
    this.digest = digest;
    this.padded = padded;
  }

  /** Chooses the decoder. This is the only option of the original scheme. */
  public McElieceOptions withDecoding(Decoding decoding) {
    return new McElieceOptions(requireNonNull(decoding), dialect, digest, padded);
  }

  /**
   * Chooses another dialect than the key's: FlexiProvider's for a key of Bouncy Castle, or the
   * reverse. FlexiProvider used Bouncy Castle's keys in that way.
   */
  public McElieceOptions withDialect(Dialect dialect) {
    return new McElieceOptions(decoding, requireNonNull(dialect), digest, padded);
  }

  /**
   * Names the hash for an old library's key: SHA-1, SHA-224, SHA-256, SHA-384 or SHA-512.
   * FlexiProvider's keys name no hash, so SHA-256 is their default.
   */
  public McElieceOptions withDigest(String digest) {
    return new McElieceOptions(decoding, dialect, requireNonNull(digest), padded);
  }

  /**
   * Leaves out the mark of the message's end, as Bouncy Castle's lightweight {@code
   * McElieceKobaraImaiCipher} does. A short message then comes back with zeros after it.
   */
  public McElieceOptions withoutPadding() {
    return new McElieceOptions(decoding, dialect, digest, false);
  }

  static McElieceOptions of(
      @Nullable AlgorithmParameterSpec parameters, McEliecePublicKey key, boolean areImplied)
      throws InvalidAlgorithmParameterException {
    if (parameters instanceof McElieceOptions options) {
      return options;
    }
    if (!areImplied && !key.parameterSet().in(KeyPurpose.FLEXIPQ).equals(parameters)) {
      throw new InvalidAlgorithmParameterException(
          "McEliece takes no parameters, McElieceOptions, or the key's own set");
    }
    return DEFAULT;
  }
}
