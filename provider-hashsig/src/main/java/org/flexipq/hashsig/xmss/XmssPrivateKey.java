package org.flexipq.hashsig.xmss;

import java.io.Serial;
import java.security.SignatureException;
import org.flexipq.api.Progress;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.merkle.Hypertree;
import org.jspecify.annotations.Nullable;

/** The seeds, a range of indices, and the trees in use, which copies of the key share. */
final class XmssPrivateKey extends StatefulKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient XmssSeeds seeds;
  private final transient Hypertree hypertree;
  private final XmssPublicKey publicKey;

  /** Takes the seeds over. */
  XmssPrivateKey(
      XmssSeeds seeds,
      Hypertree hypertree,
      IndexRange range,
      boolean foreign,
      @Nullable Counters counters) {
    super(range, foreign, counters);
    this.seeds = seeds;
    this.hypertree = hypertree;
    publicKey = new XmssPublicKey(seeds.parameters(), hypertree.root(), seeds.publicSeed());
  }

  /** Takes the seeds over, and computes their public key. */
  static XmssPrivateKey generate(XmssSeeds seeds, Progress progress) {
    try {
      IndexRange all = new IndexRange(0, seeds.parameters().capacity());
      return new XmssPrivateKey(seeds, new XmssForest(seeds).generate(progress), all, false, null);
    } catch (RuntimeException e) {
      seeds.destroy();
      throw e;
    }
  }

  /** Returns seeds for the caller to destroy, which {@link #destroy} cannot change under it. */
  XmssSeeds borrowSeeds() throws SignatureException {
    XmssSeeds copy = seeds.copy();
    if (copy.isDestroyed()) {
      throw new SignatureException("the key has been destroyed");
    }
    return copy;
  }

  Hypertree hypertree() {
    return hypertree;
  }

  long reserve() throws StateException {
    return reserveIndex();
  }

  @Override
  public XmssPublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    return PrivateKeyEncoding.encode(seeds, range(), hypertree.root(), hypertree.savedLevel());
  }

  @Override
  public void destroy() {
    seeds.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return seeds.isDestroyed();
  }

  @Override
  protected byte[] identity() {
    return PrivateKeyEncoding.encode(seeds, range(), hypertree.root(), new byte[0]);
  }

  @Override
  protected StatefulKey copy(IndexRange range, boolean foreign, @Nullable Counters counters) {
    return new XmssPrivateKey(seeds.copy(), hypertree, range, foreign, counters);
  }

  @Override
  protected boolean hasTopTree() {
    return hypertree.hasTop();
  }

  @Override
  protected StatefulKey traversing(int k) {
    return new XmssPrivateKey(
        seeds.copy(), hypertree.logarithmic(k), range(), isForeign(), chosenCounters());
  }

  @Override
  protected byte[] buildPath(long index, Progress progress) throws SignatureException {
    XmssSeeds borrowed = borrowSeeds();
    try {
      return hypertree.path(new XmssForest(borrowed), index, progress);
    } finally {
      borrowed.destroy();
    }
  }

  @Override
  protected boolean acceptPath(long index, byte[] path) throws SignatureException {
    XmssSeeds borrowed = borrowSeeds();
    try {
      boolean fits = new XmssForest(borrowed).leadsToRoot(index, path, hypertree.root());
      if (fits) {
        hypertree.accept(index, path);
      }
      return fits;
    } finally {
      borrowed.destroy();
    }
  }
}
