package org.flexipq.hashsig.xmss;

import java.io.Serial;
import java.security.SignatureException;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.HypertreeKey;

/** A private key of XMSS or XMSS^MT, and the steps of signing that need its secrets. */
final class XmssPrivateKey extends HypertreeKey<XmssForest> {
  @Serial private static final long serialVersionUID = 1;

  /**
   * The start of a signature, which the hash of the message depends on.
   *
   * @param index an index that has been reserved
   * @param r the randomiser of the message's hash
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Header(long index, byte[] r) {}

  private final XmssPublicKey publicKey;

  /** Keeps the seeds, and destroys them with the key. The caller must not use them again. */
  XmssPrivateKey(XmssSeeds seeds, Hypertree hypertree, IndexRange range, boolean foreign) {
    this(
        new XmssPublicKey(seeds.parameters(), hypertree.root(), seeds.publicSeed()),
        parts(new XmssForest(seeds), hypertree, range, foreign, null));
  }

  private XmssPrivateKey(XmssPublicKey publicKey, Parts<XmssForest> parts) {
    super(parts);
    this.publicKey = publicKey;
  }

  /**
   * Computes the top tree (RFC 8391, algorithms 10 and 15). The key keeps the seeds, so the caller
   * must not use them again. If this method fails, it destroys them.
   */
  static XmssPrivateKey generate(XmssSeeds seeds, Progress progress) {
    try {
      Hypertree hypertree = Hypertree.generate(new XmssForest(seeds), progress);
      IndexRange all = new IndexRange(0, seeds.parameters().capacity());
      return new XmssPrivateKey(seeds, hypertree, all, false);
    } catch (RuntimeException e) {
      seeds.destroy();
      throw e;
    }
  }

  /** Reserves an index, and computes r = PRF(SK_PRF, toByte(index, 32)) in the workspace. */
  Header beginSignature(XmssTree workspace) throws SignatureException {
    long index = reserve();
    return withForest(
        Progress.NONE,
        (forest, unused) -> {
          byte[] secretPrf = forest.seeds().secretPrf();
          try {
            return new Header(
                index, workspace.hashes().prf(secretPrf, KeyedHashes.toByte(index, 32)));
          } finally {
            Secret.wipe(secretPrf);
            workspace.wipe();
          }
        });
  }

  /** Signs the digest of a message. A header must not be used for a second digest. */
  byte[] finishSignature(Header header, byte[] digest, XmssTree workspace)
      throws SignatureException {
    XmssParameters set = publicKey.parameterSet();
    long index = header.index();
    return signAt(
        index,
        (forest, path) -> {
          try {
            Address bottom = new Address(0, index >> set.treeHeight());
            byte[] chains =
                workspace.wots().sign(forest.seeds(), bottom, set.leafOf(index), digest);
            return Bytes.concat(
                KeyedHashes.toByte(index, set.indexSize()), header.r(), chains, path);
          } finally {
            workspace.wipe();
          }
        });
  }

  @Override
  public XmssPublicKey publicKey() {
    return publicKey;
  }

  @Override
  protected StatefulKey newCopy(Parts<XmssForest> parts) {
    return new XmssPrivateKey(publicKey, parts);
  }

  @Override
  protected byte[] encode(XmssForest forest, boolean withNodes) {
    byte[] savedLevel = withNodes ? hypertree().savedLevel() : new byte[0];
    return PrivateKeyEncoding.encode(forest.seeds(), range(), hypertree().root(), savedLevel);
  }

  @Override
  protected boolean leadsToRoot(XmssForest forest, long index, byte[] path) {
    return forest.leadsToRoot(index, path, hypertree().root());
  }
}
