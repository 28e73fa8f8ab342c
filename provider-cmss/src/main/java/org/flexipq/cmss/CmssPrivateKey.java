package org.flexipq.cmss;

import java.io.Serial;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.EvolvingKey;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.hash.Words;
import org.flexipq.core.merkle.CachedTree;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.TreeHasher;
import org.jspecify.annotations.Nullable;

/** The seeds from one index on, a range of indices, and the trees in use, which copies share. */
final class CmssPrivateKey extends StatefulKey implements EvolvingKey {
  @Serial private static final long serialVersionUID = 1;

  /** Work with the seeds, which may be destroyed under it. */
  private interface Work<T> {
    T run() throws SignatureException;
  }

  private final transient CmssParameters set;
  private final transient CmssForest forest;
  private final transient Hypertree hypertree;
  private final CmssPublicKey publicKey;

  /** Takes the forest's seeds over. */
  CmssPrivateKey(
      CmssForest forest,
      Hypertree hypertree,
      IndexRange range,
      boolean foreign,
      @Nullable Counters counters) {
    super(range, foreign, counters);
    this.forest = forest;
    this.hypertree = hypertree;
    set = forest.set();
    publicKey = new CmssPublicKey(set, hypertree.root());
  }

  /**
   * Computes the first subtree and the main tree (algorithm 3.7), and spoils the two seeds. With
   * two levels, the second is not used.
   */
  static CmssPrivateKey generate(
      CmssParameters set,
      OneTimeSeeds.Chaining chaining,
      byte[] mainSeed,
      byte[] subSeed,
      Progress progress) {
    byte[] firstSeed = new byte[set.n()];
    byte[] subState = subSeed;
    Winternitz ots = new Winternitz(set);
    try {
      ots.step(mainSeed, firstSeed, 0);
      if (chaining == OneTimeSeeds.Chaining.TWO_LEVELS) {
        subState = firstSeed.clone();
        ots.step(subState, firstSeed, 0);
      }
      OneTimeSeeds seeds = new OneTimeSeeds(set, chaining, 0, mainSeed, subState);
      byte[] noPath = new byte[set.height() * set.n()];
      CachedTree subtree = buildSubtree(set, seeds, 0, noPath, progress);
      byte[] rootSignature = ots.sign(firstSeed, ots.hash(subtree.root()));
      return complete(
          new CmssForest(
              set, seeds, StartingPoint.of(set, 0, noPath, rootSignature, noPath, subtree.root())),
          subtree,
          progress);
    } catch (RuntimeException e) {
      Secret.wipe(mainSeed, subState, firstSeed);
      throw e;
    }
  }

  private static CachedTree buildSubtree(
      CmssParameters set, OneTimeSeeds seeds, long index, byte[] subPath, Progress progress) {
    CmssForest partial = new CmssForest(set, seeds, StartingPoint.ofSubtree(index, subPath));
    return CachedTree.build(set.height(), partial.hashers(0, set.subtreeOf(index)), progress);
  }

  /** Computes the main tree, which gives the public key. */
  private static CmssPrivateKey complete(CmssForest forest, CachedTree subtree, Progress progress) {
    CmssParameters set = forest.set();
    long first = forest.start().index();
    Hypertree hypertree = Hypertree.generate(set.shape(), forest, progress);
    hypertree.giveBottomTree(set.subtreeOf(first), subtree);
    return new CmssPrivateKey(
        forest, hypertree, new IndexRange(first, set.capacity()), false, null);
  }

  /** Takes the two trees from their saved levels. One whose level is empty is built when needed. */
  static Hypertree restore(CmssForest forest, byte[] root, byte[] mainLevel, byte[] subLevel)
      throws InvalidKeySpecException {
    CmssParameters set = forest.set();
    int subtree = set.subtreeOf(forest.start().index());
    Hypertree hypertree = Hypertree.restore(set.shape(), forest, root, mainLevel);
    if (subLevel.length > 0) {
      hypertree.giveBottomTree(
          subtree, CachedTree.restore(set.shape(), subLevel, forest.hashers(0, subtree)));
    }
    return hypertree;
  }

  /** Signs a message's digest at the next index (algorithm 3.9). */
  byte[] sign(byte[] digest, Winternitz ots) throws SignatureException {
    return withSeeds(
        () -> {
          long index = reserveIndex();
          byte[] path = hypertree.path(forest, index, Progress.NONE);
          byte[] seed = forest.seeds().ofLeaves(set.subtreeOf(index), set.leafOf(index), 1, ots)[0];
          byte[] signature = new byte[set.outputSize()];
          Words.putIntLe(signature, 0, set.leafOf(index));
          ots.sign(seed, digest, signature, Integer.BYTES);
          System.arraycopy(path, 0, signature, signature.length - path.length, path.length);
          hypertree.workAhead(forest, index);
          return signature;
        });
  }

  @Override
  public StatefulKey evolve(Progress progress) throws SignatureException {
    return withSeeds(
        () -> {
          long index = nextIndex();
          Progress watched = progress.interruptible();
          StartingPoint start =
              StartingPoint.of(
                  set,
                  index,
                  hypertree.path(forest, index, watched),
                  hypertree.bottomRoot(forest, index, watched));
          byte[] subLevel = hypertree.bottomLevel(forest, index, watched);
          byte[][] states = statesAt(index);
          CmssForest rest =
              new CmssForest(
                  set,
                  new OneTimeSeeds(set, forest.seeds().chaining(), index, states[0], states[1]),
                  start);
          try {
            Hypertree trees =
                restore(rest, hypertree.root(), hypertree.savedLevel(), subLevel)
                    .walkedLike(hypertree);
            return new CmssPrivateKey(
                rest, trees, new IndexRange(index, range().end()), false, chosenCounters());
          } catch (InvalidKeySpecException e) {
            throw new SignatureException("the key cannot evolve: " + e.getMessage(), e);
          }
        });
  }

  /** Returns the main chain's and the subtree's state for a key that starts at an index. */
  byte[][] statesAt(long index) {
    Winternitz prng = new Winternitz(set);
    return new byte[][] {
      forest.seeds().mainState(set.subtreeOf(index) + 1, prng),
      forest.seeds().subState(set.subtreeOf(index), set.leafOf(index), prng)
    };
  }

  CmssForest forest() {
    return forest;
  }

  @Override
  public CmssPublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    return OwnEncoding.encode(
        this,
        hypertree.root(),
        hypertree.savedLevel(),
        hypertree.savedBottomLevel(set.subtreeOf(forest.start().index())));
  }

  @Override
  public void destroy() {
    forest.seeds().destroy();
  }

  @Override
  public boolean isDestroyed() {
    return forest.seeds().isDestroyed();
  }

  @Override
  protected byte[] identity() {
    return OwnEncoding.encode(this, hypertree.root(), new byte[0], new byte[0]);
  }

  @Override
  protected StatefulKey copy(IndexRange range, boolean foreign, @Nullable Counters counters) {
    return new CmssPrivateKey(copyOfForest(), hypertree, range, foreign, counters);
  }

  @Override
  protected boolean hasTopTree() {
    return hypertree.hasTop();
  }

  @Override
  protected StatefulKey traversing(int k) {
    return new CmssPrivateKey(
        copyOfForest(), hypertree.logarithmic(k), range(), isForeign(), chosenCounters());
  }

  @Override
  protected byte[] buildPath(long index, Progress progress) throws SignatureException {
    return withSeeds(() -> hypertree.path(forest, index, progress));
  }

  @Override
  protected boolean acceptPath(long index, byte[] path) throws SignatureException {
    int pathSize = set.height() * set.n();
    if (path.length != pathSize + set.outputSize() / 2
        || Words.getIntLe(path, pathSize) != set.subtreeOf(index)) {
      return false;
    }
    return withSeeds(
        () -> {
          try (TreeHasher hasher = forest.hasher(0, set.subtreeOf(index))) {
            Winternitz ots = new Winternitz(set);
            int leaf = set.leafOf(index);
            boolean fits =
                publicKey.isReachedFrom(hasher.leaves(leaf, 1), leaf, path, 0, set.height(), ots);
            if (fits) {
              hypertree.accept(index, path);
            }
            return fits;
          }
        });
  }

  private CmssForest copyOfForest() {
    return new CmssForest(set, forest.seeds().copy(), forest.start());
  }

  private <T> T withSeeds(Work<T> work) throws SignatureException {
    try {
      if (!isDestroyed()) {
        return work.run();
      }
    } catch (RuntimeException e) {
      if (!isDestroyed()) {
        throw e;
      }
    }
    throw new SignatureException("the key has been destroyed");
  }
}
