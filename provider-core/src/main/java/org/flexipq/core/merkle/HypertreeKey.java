package org.flexipq.core.merkle;

import java.io.Serial;
import java.security.SignatureException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.JournaledKey;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.api.state.StatefulPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * The private key of a stateful Merkle scheme. It has a forest, which holds the secrets, and a
 * {@link Hypertree}, which caches public nodes. Each copy of the key has a forest of its own, but
 * copies share the hypertree.
 *
 * <p>A scheme supplies its forest, its public key, its encoding and its check of a path. It signs
 * by calling {@link #reserve} and then {@link #signAt}. Its public key is a {@link
 * StatefulPublicKey} and its signer a {@link JournaledKey.Holder}, so that the engine can write the
 * journal.
 *
 * <p>{@link #destroy} may run while other threads use the key. It returns at once, and from then on
 * no new work starts. Work that is under way keeps intact secrets, so it cannot put a wrong node
 * into the shared trees. It either completes or, if it is building a tree, stops at its next report
 * of progress with a {@link SignatureException}. The last thread to finish wipes the secrets.
 *
 * @param <F> the scheme's forest
 */
public abstract class HypertreeKey<F extends WipeableForest<F>> extends StatefulKey
    implements JournaledKey {
  @Serial private static final long serialVersionUID = 1;

  private static final String DESTROYED = "the key has been destroyed";

  /**
   * All that can differ between copies of one key. A scheme hands it to the constructor unread.
   *
   * @param <F> the scheme's forest
   */
  protected static final class Parts<F extends WipeableForest<F>> {
    private final ForestGuard<F> guard;
    private final Hypertree hypertree;
    private final IndexRange range;
    private final boolean foreign;
    private final @Nullable Counters counters;

    private Parts(
        ForestGuard<F> guard,
        Hypertree hypertree,
        IndexRange range,
        boolean foreign,
        @Nullable Counters counters) {
      this.guard = guard;
      this.hypertree = hypertree;
      this.range = range;
      this.foreign = foreign;
      this.counters = counters;
    }
  }

  /**
   * Work that needs the secrets.
   *
   * @param <F> the scheme's forest
   * @param <T> the result
   */
  protected interface Work<F, T> {
    /** Does the work, and reports to {@code progress}. It must not keep the forest. */
    T run(F forest, Progress progress) throws SignatureException;
  }

  /**
   * The last step of signing.
   *
   * @param <F> the scheme's forest
   */
  protected interface OneTimeSigner<F> {
    /** Signs with the bottom leaf, and joins that with the path to form the whole signature. */
    byte[] sign(F forest, byte[] path);
  }

  /** Ends the building of a tree for a destroyed key. It never leaves {@link #withForest}. */
  private static final class DestroyedMeanwhile extends CancellationException {
    @Serial private static final long serialVersionUID = 1;
  }

  private final transient ForestGuard<F> guard;
  private final transient Hypertree hypertree;

  /** Makes a key of what {@link #parts} returned, or of what {@link #newCopy} was given. */
  protected HypertreeKey(Parts<F> parts) {
    super(parts.range, parts.foreign, parts.counters);
    guard = parts.guard;
    hypertree = parts.hypertree;
  }

  /**
   * Gathers the parts of a new key. The key keeps the forest, and wipes it when it is destroyed.
   * The caller must not use the forest again.
   *
   * @param foreign whether the key came from a library that counts inside the key
   * @param counters where the key's counter is kept, or null for the default place
   */
  protected static <F extends WipeableForest<F>> Parts<F> parts(
      F forest,
      Hypertree hypertree,
      IndexRange range,
      boolean foreign,
      @Nullable Counters counters) {
    return new Parts<>(new ForestGuard<>(forest), hypertree, range, foreign, counters);
  }

  /** Returns a key of this class, with this key's public key and the given parts. */
  protected abstract StatefulKey newCopy(Parts<F> parts);

  /**
   * Returns the key as PKCS#8.
   *
   * @param withNodes whether to include the saved levels of the trees. Equal keys may differ in
   *     those, so keys are compared without them
   */
  protected abstract byte[] encode(F forest, boolean withNodes);

  /**
   * Tells whether a path leads from the leaf at {@code index} to the public key. The path is
   * untrusted, and may have any length.
   */
  protected abstract boolean leadsToRoot(F forest, long index, byte[] path);

  /**
   * Runs before each path is built for a signature or for {@link #prepare}. A scheme whose keys
   * need more than the check against their root does that here. By default, it does nothing.
   */
  protected void checkBeforeUse(F forest, Progress progress) throws SignatureException {}

  /** Returns the trees, which copies of this key share. */
  protected final Hypertree hypertree() {
    return hypertree;
  }

  /** Spends an index durably and returns it, unless the key has been destroyed. */
  protected final long reserve() throws SignatureException {
    if (isDestroyed()) {
      throw new SignatureException(DESTROYED);
    }
    return reserveIndex();
  }

  /**
   * Makes the signature at an index that {@link #reserve} returned. It also does one signature's
   * share of the work on later trees.
   */
  protected final byte[] signAt(long index, OneTimeSigner<F> signer) throws SignatureException {
    return withForest(
        Progress.NONE,
        (forest, progress) -> {
          byte[] signature = signer.sign(forest, checkedPath(forest, index, progress));
          hypertree.workAhead(forest, index, progress);
          return signature;
        });
  }

  /**
   * Does work with the secrets, which stay intact until it returns.
   *
   * @throws SignatureException if the key has been destroyed, or is destroyed before the work's
   *     last report of progress
   */
  protected final <T> T withForest(Progress progress, Work<F, T> work) throws SignatureException {
    F forest = guard.borrow().orElseThrow(() -> new SignatureException(DESTROYED));
    try {
      return work.run(
          forest,
          (done, total) -> {
            progress.report(done, total);
            if (isDestroyed()) {
              throw new DestroyedMeanwhile();
            }
          });
    } catch (DestroyedMeanwhile e) {
      throw new SignatureException(DESTROYED, e);
    } finally {
      guard.giveBack(forest);
    }
  }

  @Override
  public final boolean keepsJournal() throws SignatureException {
    return isJournalOn();
  }

  @Override
  public final void writeEntry(byte[] signature, byte[] sha256, Optional<String> file)
      throws SignatureException {
    long index = ((StatefulPublicKey) publicKey()).indexOf(signature).orElseThrow();
    recordSignature(index, sha256, file);
  }

  @Override
  public final byte[] getEncoded() {
    return encodeUnlessDestroyed(true);
  }

  @Override
  public final void destroy() {
    guard.destroy();
  }

  @Override
  public final boolean isDestroyed() {
    return guard.isDestroyed();
  }

  @Override
  protected final byte[] identity() {
    return encodeUnlessDestroyed(false);
  }

  @Override
  protected final StatefulKey copy(IndexRange range, boolean foreign, @Nullable Counters counters) {
    return newCopy(new Parts<>(guard.copy(), hypertree, range, foreign, counters));
  }

  @Override
  protected final StatefulKey traversing(int k) {
    Hypertree logarithmic = hypertree.withLogarithmicTraversal(k);
    return newCopy(new Parts<>(guard.copy(), logarithmic, range(), isForeign(), chosenCounters()));
  }

  @Override
  protected final boolean hasTopTree() {
    return hypertree.hasTopTree();
  }

  @Override
  protected final byte[] buildPath(long index, Progress progress) throws SignatureException {
    return withForest(progress, (forest, watched) -> checkedPath(forest, index, watched));
  }

  @Override
  protected final boolean acceptPath(long index, byte[] path) throws SignatureException {
    boolean fits = withForest(Progress.NONE, (forest, unused) -> leadsToRoot(forest, index, path));
    if (fits) {
      hypertree.accept(index, path);
    }
    return fits;
  }

  private byte[] checkedPath(F forest, long index, Progress progress) throws SignatureException {
    checkBeforeUse(forest, progress);
    return hypertree.path(forest, index, progress);
  }

  private byte[] encodeUnlessDestroyed(boolean withNodes) {
    F forest = guard.borrow().orElseThrow(() -> new IllegalStateException(DESTROYED));
    try {
      return encode(forest, withNodes);
    } finally {
      guard.giveBack(forest);
    }
  }
}
