package org.flexipq.hashsig.lms;

import java.io.Serial;
import java.security.SignatureException;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Progress;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.HypertreeKey;

/** A private key of HSS, and the steps of signing that need its secrets. */
final class HssPrivateKey extends HypertreeKey<HssForest> {
  @Serial private static final long serialVersionUID = 1;

  /**
   * A signature that has begun.
   *
   * @param index an index that has been reserved
   * @param messageHash the digest that is to read the message
   */
  record Begun(long index, MessageDigest messageHash) {}

  private final HssPublicKey publicKey;

  /** Keeps the forest, and wipes it with the key. The caller must not use it again. */
  HssPrivateKey(HssForest forest, Hypertree hypertree, IndexRange range, boolean foreign) {
    this(
        new HssPublicKey(
            forest.set(),
            new LmsPublicKey(forest.set().top(), forest.identifier(), hypertree.root())),
        parts(forest, hypertree, range, foreign, null));
  }

  private HssPrivateKey(HssPublicKey publicKey, Parts<HssForest> parts) {
    super(parts);
    this.publicKey = publicKey;
  }

  /**
   * Computes the top tree (RFC 8554, algorithm 7). The key keeps the forest, so the caller must not
   * use it again. If this method fails, it wipes the forest.
   */
  static HssPrivateKey generate(HssForest forest, Progress progress) {
    try {
      IndexRange all = new IndexRange(0, forest.shape().capacity());
      return new HssPrivateKey(forest, Hypertree.generate(forest, progress), all, false);
    } catch (RuntimeException e) {
      forest.wipe();
      throw e;
    }
  }

  /** Reserves an index, since the hash of the message depends on the one-time key. */
  Begun beginSignature() throws SignatureException {
    long index = reserve();
    return withForest(
        Progress.NONE,
        (forest, unused) -> {
          try (LmsTree bottom = forest.treeAt(0, index)) {
            return new Begun(index, bottom.messageHash(forest.shape().layer(0).leafOf(index)));
          }
        });
  }

  /** Signs the digest of a message (algorithm 8). An index must not sign a second digest. */
  byte[] finishSignature(long index, byte[] digest) throws SignatureException {
    return signAt(
        index,
        (forest, path) -> {
          try (LmsTree bottom = forest.treeAt(0, index)) {
            int q = forest.shape().layer(0).leafOf(index);
            return forest.signature(bottom.signWithoutPath(q, digest), path);
          }
        });
  }

  @Override
  public HssPublicKey publicKey() {
    return publicKey;
  }

  @Override
  protected StatefulKey newCopy(Parts<HssForest> parts) {
    return new HssPrivateKey(publicKey, parts);
  }

  @Override
  protected byte[] encode(HssForest forest, boolean withNodes) {
    byte[] savedLevel = withNodes ? hypertree().savedLevel() : new byte[0];
    EarlierSignatures earlier = withNodes ? forest.earlierSignatures() : EarlierSignatures.NONE;
    return PrivateKeyEncoding.encode(forest, range(), hypertree().root(), savedLevel, earlier);
  }

  @Override
  protected void checkBeforeUse(HssForest forest, Progress progress) throws SignatureException {
    forest.earlierSignatures().confirm(forest, hypertree(), progress);
  }

  @Override
  protected boolean leadsToRoot(HssForest forest, long index, byte[] path) {
    return forest.leadsToRoot(index, path, publicKey);
  }
}
