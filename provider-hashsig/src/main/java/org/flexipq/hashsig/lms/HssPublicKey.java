package org.flexipq.hashsig.lms;

import java.io.Serial;
import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.state.StatefulPublicKey;
import org.flexipq.core.hash.Fingerprints;

/** The number of levels, and the public key of the top tree (RFC 8554, section 6.1). */
final class HssPublicKey extends FlexiPublicKey implements RawKey, StatefulPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient HssParameters set;
  private final transient LmsPublicKey top;
  private final String fingerprint;

  HssPublicKey(HssParameters set, LmsPublicKey top) {
    this.set = set;
    this.top = top;
    // No parameters: keys with one top tree share its one-time keys, whatever lies below it.
    fingerprint = Fingerprints.of("LMS", top.identifier(), top.root());
  }

  /** Decodes {@code L || pub[0]}. */
  static HssPublicKey decode(byte[] raw) throws InvalidKeySpecException {
    Fields fields = new Fields(ByteBuffer.wrap(raw));
    return decodeTop(fields.levelCount(), fields);
  }

  /** Decodes a bare LMS key, as an HSS key of one level. */
  static HssPublicKey decodeBare(byte[] bare) throws InvalidKeySpecException {
    return decodeTop(1, new Fields(ByteBuffer.wrap(bare)));
  }

  LmsPublicKey top() {
    return top;
  }

  /**
   * Reads the start of a signature: Nspk, and that many signed public keys. Returns the last key,
   * which is to verify the message, if each is signed by the one before it (section 6.3).
   */
  Optional<LmsPublicKey> bottomKey(ByteBuffer signature) {
    if (!readsOwnLevelCount(signature)) {
      return Optional.empty();
    }
    Optional<LmsPublicKey> key = Optional.of(top);
    for (int level = 1; level < set.levelCount(); level++) {
      key = key.flatMap(parent -> signedKey(parent, signature));
    }
    return key;
  }

  /**
   * Joins the leaf numbers of all levels, with the top level's as the highest bits. A signature of
   * one level may be bare.
   */
  @Override
  public OptionalLong indexOf(byte[] signature) {
    ByteBuffer in = ByteBuffer.wrap(signature);
    boolean isBare = set.levelCount() == 1 && signature.length == top.parameters().signatureSize();
    if (!isBare && !readsOwnLevelCount(in)) {
      return OptionalLong.empty();
    }
    long index = 0;
    try {
      for (int level = 0; level < set.levelCount(); level++) {
        LmsParameters tree = (level == 0 ? top : LmsPublicKey.read(new Fields(in))).parameters();
        Optional<LmsSignature> part = LmsSignature.read(in, tree);
        if (part.isEmpty() || index > Long.MAX_VALUE >> tree.h()) {
          return OptionalLong.empty();
        }
        index = index << tree.h() | part.get().q();
      }
    } catch (InvalidKeySpecException malformed) {
      return OptionalLong.empty();
    }
    return in.hasRemaining() ? OptionalLong.empty() : OptionalLong.of(index);
  }

  @Override
  public byte[] raw() {
    return ByteBuffer.allocate(set.publicKeySize())
        .putInt(set.levelCount())
        .put(top.encode())
        .array();
  }

  @Override
  public HssParameters parameterSet() {
    return set;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  /** The JDK's verifier takes another provider's key only under this name. */
  @Override
  public String getAlgorithm() {
    return LmsRegistrar.NAME;
  }

  @Override
  public byte[] getEncoded() {
    return KeyInfo.encodePublic(LmsRegistrar.OID, null, raw());
  }

  @Override
  public Map<String, byte[]> otherEncodings() {
    return set.levelCount() == 1
        ? Map.of("raw", raw(), "raw-bare", top.encode())
        : Map.of("raw", raw());
  }

  /** Reads Nspk, and tells whether it is L - 1, as it is in every signature of this key. */
  private boolean readsOwnLevelCount(ByteBuffer signature) {
    return signature.remaining() >= Integer.BYTES && signature.getInt() == set.levelCount() - 1;
  }

  private static HssPublicKey decodeTop(int levelCount, Fields fields)
      throws InvalidKeySpecException {
    LmsPublicKey top = LmsPublicKey.read(fields);
    fields.requireEnd();
    return new HssPublicKey(new HssParameters(List.of(top.parameters()), levelCount), top);
  }

  /** Reads a signature and the key that follows it. Returns that key if the parent signed it. */
  private static Optional<LmsPublicKey> signedKey(LmsPublicKey parent, ByteBuffer in) {
    Optional<LmsSignature> signature = LmsSignature.read(in, parent.parameters());
    if (signature.isEmpty()) {
      return Optional.empty();
    }
    try {
      LmsPublicKey child = LmsPublicKey.read(new Fields(in));
      byte[] digest = parent.messageHash(signature.get()).digest(child.encode());
      return parent.verifies(signature.get(), digest) ? Optional.of(child) : Optional.empty();
    } catch (InvalidKeySpecException malformed) {
      return Optional.empty();
    }
  }
}
