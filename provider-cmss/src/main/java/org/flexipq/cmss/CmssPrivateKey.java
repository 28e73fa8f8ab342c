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
import org.flexipq.core.merkle.HypertreeKey;
import org.flexipq.core.merkle.TreeHasher;
import org.jspecify.annotations.Nullable;

/** A private key of CMSS. It holds the seeds from one index on, and can forget earlier ones. */
final class CmssPrivateKey extends HypertreeKey<CmssForest> implements EvolvingKey {
  @Serial private static final long serialVersionUID = 1;

  private final CmssPublicKey publicKey;

  /** Keeps the forest, and wipes it with the key. The caller must not use it again. */
  CmssPrivateKey(
      CmssForest forest,
      Hypertree hypertree,
      IndexRange range,
      boolean foreign,
      @Nullable Counters counters) {
    this(
        new CmssPublicKey(forest.set(), hypertree.root()),
        parts(forest, hypertree, range, foreign, counters));
  }

  private CmssPrivateKey(CmssPublicKey publicKey, Parts<CmssForest> parts) {
    super(parts);
    this.publicKey = publicKey;
  }

  /**
   * Computes the first subtree and the main tree (algorithm 3.7). The key keeps the arrays of the
   * seeds and changes them, so the caller must not use them again. If this method fails, it wipes
   * them. With {@link OneTimeSeeds.Chaining#TWO_LEVELS}, {@code subSeed} is not used.
   */
  static CmssPrivateKey generate(
      CmssParameters set,
      OneTimeSeeds.Chaining chaining,
      byte[] mainSeed,
      byte[] subSeed,
      Progress progress) {
    Winternitz ots = new Winternitz(set);
    // Main leaf 0 signs the first subtree here, so the key does not keep its one-time seed.
    byte[] firstSeed = new byte[set.n()];
    ots.step(mainSeed, firstSeed, 0);
    byte[] subState = subSeed;
    if (chaining == OneTimeSeeds.Chaining.TWO_LEVELS) {
      subState = firstSeed.clone();
      ots.step(subState, firstSeed, 0);
    }
    OneTimeSeeds seeds = new OneTimeSeeds(set, chaining, 0, mainSeed, subState);
    try {
      // No node lies to the left of index 0, so the starting point's paths are never read.
      byte[] noPath = new byte[set.height() * set.n()];
      CmssForest partial = new CmssForest(set, seeds, StartingPoint.ofSubtree(0, noPath));
      CachedTree subtree = CachedTree.build(set.height(), partial.hashers(0, 0), progress);
      byte[] rootSignature = ots.sign(firstSeed, ots.hash(subtree.root()));
      StartingPoint start = StartingPoint.of(set, 0, noPath, rootSignature, noPath, subtree.root());
      CmssForest forest = new CmssForest(set, seeds, start);
      Hypertree hypertree = Hypertree.generate(forest, progress);
      hypertree.addBottomTree(0, subtree, forest.startCertificate());
      return new CmssPrivateKey(forest, hypertree, new IndexRange(0, set.capacity()), false, null);
    } catch (RuntimeException e) {
      seeds.wipe();
      Secret.wipe(firstSeed);
      throw e;
    }
  }

  /** Signs a message's digest at the next index (algorithm 3.9). */
  byte[] sign(byte[] digest, Winternitz ots) throws SignatureException {
    long index = reserve();
    return signAt(
        index,
        (forest, path) -> {
          CmssParameters set = forest.set();
          byte[] seed = forest.seeds().ofLeaves(set.subtreeOf(index), set.leafOf(index), 1, ots)[0];
          byte[] signature = new byte[set.outputSize()];
          Words.putIntLe(signature, 0, set.leafOf(index));
          ots.sign(seed, digest, signature, Integer.BYTES);
          System.arraycopy(path, 0, signature, signature.length - path.length, path.length);
          return signature;
        });
  }

  @Override
  public StatefulKey evolve(Progress progress) throws SignatureException {
    return withForest(
        progress.interruptible(), (forest, watched) -> startingAt(nextIndex(), forest, watched));
  }

  /** Returns a key that holds the seeds from {@code index} on, and no earlier ones. */
  private CmssPrivateKey startingAt(long index, CmssForest forest, Progress progress)
      throws SignatureException {
    Hypertree trees = hypertree();
    CmssParameters set = forest.set();
    StartingPoint start =
        StartingPoint.of(
            set,
            index,
            trees.path(forest, index, progress),
            trees.bottomRoot(forest, index, progress));
    byte[] subLevel = trees.bottomLevel(forest, index, progress);
    byte[][] states = forest.seeds().statesAt(index);
    OneTimeSeeds seeds =
        new OneTimeSeeds(set, forest.seeds().chaining(), index, states[0], states[1]);
    CmssForest rest = new CmssForest(set, seeds, start);
    try {
      return new CmssPrivateKey(
          rest,
          rest.restore(trees.root(), trees.savedLevel(), subLevel).withTraversalOf(trees),
          new IndexRange(index, range().end()),
          false,
          chosenCounters());
    } catch (InvalidKeySpecException e) {
      rest.wipe();
      throw new SignatureException("the key cannot evolve: " + e.getMessage(), e);
    }
  }

  @Override
  public CmssPublicKey publicKey() {
    return publicKey;
  }

  @Override
  protected StatefulKey newCopy(Parts<CmssForest> parts) {
    return new CmssPrivateKey(publicKey, parts);
  }

  @Override
  protected byte[] encode(CmssForest forest, boolean withNodes) {
    Hypertree trees = hypertree();
    byte[] mainLevel = withNodes ? trees.savedLevel() : new byte[0];
    byte[] subLevel = withNodes ? trees.savedBottomLevel(forest.startSubtree()) : new byte[0];
    return OwnEncoding.encode(forest, range(), trees.root(), mainLevel, subLevel);
  }

  @Override
  protected boolean leadsToRoot(CmssForest forest, long index, byte[] path) {
    CmssParameters set = forest.set();
    int pathSize = set.height() * set.n();
    if (path.length != pathSize + set.outputSize() / 2
        || Words.getIntLe(path, pathSize) != set.subtreeOf(index)) {
      return false;
    }
    try (TreeHasher hasher = forest.hasher(0, set.subtreeOf(index))) {
      int leaf = set.leafOf(index);
      return publicKey.isReachedFrom(
          hasher.leaves(leaf, 1), leaf, path, 0, set.height(), new Winternitz(set));
    }
  }
}
