package org.flexipq.core.merkle;

import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Layers of Merkle trees, in which a leaf of each layer certifies one tree of the layer below. This
 * class gives the <em>path</em> of an index, which is the part of its signature that does not
 * depend on the message:
 *
 * <pre>
 * authentication path in layer 0 || certificate of that tree ||
 * authentication path in layer 1 || certificate of that tree || ... || authentication path at the top
 * </pre>
 *
 * <p>It caches the trees that are in use, and builds the next ones a little with each signature. It
 * holds no secret: each call that may compute a leaf is given the {@link Forest}. Thread-safe.
 */
public final class Hypertree {
  /** The value of {@link #k} when each tree is a {@link CachedTree}. */
  private static final int CACHED = 0;

  /** A tree, and the rest of a path from its root to the public key. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Certified(MerkleTree tree, byte[] pathAbove) {}

  /** The trees of one layer that are in use, and those that are being built ahead of need. */
  private record Layer(
      TreeShape shape, LastTwoCache<Certified> inUse, LastTwoCache<MerkleTree.Builder> builders) {}

  /** A bottom tree that was stored with the key, and the certificate that was stored with it. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Saved(MerkleTree tree, byte[] certificate) {}

  /** The path of one index, which another process built. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Accepted(long index, byte[] path) {}

  private final HypertreeShape shape;
  private final long lastIndex;
  private final byte[] root;

  /** The parameter of each {@link LogarithmicTree}, or {@link #CACHED}. */
  private final int k;

  private final List<Layer> layers;
  private final Map<Long, Saved> savedBottomTrees;
  private final AtomicReference<@Nullable MerkleTree> top;
  private volatile Accepted accepted = new Accepted(-1, new byte[0]);

  private Hypertree(HypertreeShape shape, byte[] root, int k, @Nullable MerkleTree top) {
    this.shape = shape;
    this.root = root;
    this.k = k;
    this.top = new AtomicReference<>(top);
    savedBottomTrees = new ConcurrentHashMap<>();
    lastIndex = shape.capacity() - 1;
    layers =
        shape.layers().stream()
            .map(layer -> new Layer(layer, new LastTwoCache<>(), new LastTwoCache<>()))
            .toList();
  }

  private Hypertree(Hypertree shared) {
    shape = shared.shape;
    lastIndex = shared.lastIndex;
    root = shared.root;
    k = shared.k;
    layers = shared.layers;
    savedBottomTrees = shared.savedBottomTrees;
    top = shared.top;
  }

  /** Computes the top tree, whose root is the public key. */
  public static Hypertree generate(Forest forest, Progress progress) {
    HypertreeShape shape = forest.shape();
    int layer = shape.topLayer();
    CachedTree top =
        CachedTree.build(shape.layer(layer).height(), forest.hashers(layer, 0), progress);
    return new Hypertree(shape, top.root(), CACHED, top);
  }

  /**
   * Restores the top tree from what {@link #savedLevel} returned. If that is empty, the top tree is
   * built when it is first needed.
   */
  public static Hypertree restore(Forest forest, byte[] root, byte[] savedLevel)
      throws InvalidKeySpecException {
    HypertreeShape shape = forest.shape();
    if (savedLevel.length == 0) {
      return new Hypertree(shape, root, CACHED, null);
    }
    int layer = shape.topLayer();
    CachedTree top = CachedTree.restore(shape.layer(layer), savedLevel, forest.hashers(layer, 0));
    if (!Arrays.equals(top.root(), root)) {
      throw new InvalidKeySpecException("it is damaged: its tree nodes do not lead to its root");
    }
    return new Hypertree(shape, root, CACHED, top);
  }

  /**
   * Adds a bottom tree that need not be built. It must come with its certificate, because a stored
   * root is never signed: if it were damaged, that would use a one-time key twice.
   */
  public void addBottomTree(long number, CachedTree tree, byte[] certificate) {
    savedBottomTrees.put(number, new Saved(tree, certificate));
  }

  /** Returns a hypertree with the same paths, in which each tree is a {@link LogarithmicTree}. */
  public Hypertree withLogarithmicTraversal(int k) {
    int height = shape.layer(shape.topLayer()).height();
    return new Hypertree(
        shape,
        root,
        k,
        top.get() instanceof CachedTree cached ? new LogarithmicTree(height, k, cached) : null);
  }

  /** Returns this hypertree, with a logarithmic traversal if the other has one. */
  public Hypertree withTraversalOf(Hypertree other) {
    return other.k == CACHED ? this : withLogarithmicTraversal(other.k);
  }

  /**
   * Returns a hypertree that shares all trees with this one, but no path that either {@linkplain
   * #accept accepts}. Such a path spares work that also checks the secrets.
   */
  Hypertree withoutAcceptedPath() {
    return new Hypertree(this);
  }

  /** Returns the root of the top tree. The caller must not change the array. */
  public byte[] root() {
    return root;
  }

  /** Tells whether the top tree is in memory. If so, it has been checked against the root. */
  public boolean hasTopTree() {
    return top.get() != null;
  }

  /** Returns one level of the top tree, for the key's encoding. It is empty if none is cached. */
  public byte[] savedLevel() {
    MerkleTree known = top.get();
    return known == null ? new byte[0] : known.savedLevel();
  }

  /** Returns one level of a bottom tree that was added or is in use, or else an empty array. */
  public byte[] savedBottomLevel(long number) {
    Saved saved = savedBottomTrees.get(number);
    if (saved != null) {
      return saved.tree.savedLevel();
    }
    Certified inUse = layers.get(0).inUse.find(number);
    return inUse == null ? new byte[0] : inUse.tree.savedLevel();
  }

  /** Returns the root of the bottom tree that signs at {@code index}. */
  public byte[] bottomRoot(Forest forest, long index, Progress progress) throws SignatureException {
    return certified(forest, 0, index, progress).tree.root();
  }

  /**
   * Returns one level of the bottom tree that signs at {@code index}, and builds that tree if need
   * be. The result is empty with a logarithmic traversal, which keeps no whole level.
   */
  public byte[] bottomLevel(Forest forest, long index, Progress progress)
      throws SignatureException {
    return certified(forest, 0, index, progress).tree.savedLevel();
  }

  /**
   * Returns the path of an index.
   *
   * @throws SignatureException if the secrets do not lead to the root
   */
  public byte[] path(Forest forest, long index, Progress progress) throws SignatureException {
    Accepted ready = accepted;
    return ready.index == index ? ready.path.clone() : pathFrom(forest, 0, index, progress);
  }

  /** Keeps the path of one index. The caller must have checked that it leads to the root. */
  public void accept(long index, byte[] path) {
    accepted = new Accepted(index, path);
  }

  /** Does one signature's share of the work on the trees that follow those of {@code index}. */
  public void workAhead(Forest forest, long index, Progress progress) throws SignatureException {
    if (accepted.index == index) {
      return; // Working ahead would first build the trees that the accepted path has spared.
    }
    TreeShape bottom = shape.layer(0);
    certified(forest, 0, index, progress)
        .tree
        .workAhead(bottom.leafOf(index), forest.hashers(0, bottom.treeOf(index)));
    long tree = index;
    long lastTree = lastIndex;
    int periodBits = 0;
    for (int layer = 0; layer < shape.topLayer(); layer++) {
      TreeShape trees = shape.layer(layer);
      tree = trees.treeOf(tree);
      lastTree = trees.treeOf(lastTree);
      // A tree of this layer serves 2^periodBits indices. If another follows, that is below 2^63.
      periodBits += trees.height();
      if (tree < lastTree) {
        builder(layer, tree + 1).keepUp(index, periodBits, forest.hashers(layer, tree + 1));
      }
    }
  }

  /**
   * Returns a bound on the memory that this object can come to hold, with cached trees. Each layer
   * below the top has two trees in use, each with a path, and two being built. One more bottom tree
   * may have been added, with its certificate.
   */
  long mostBytes(int signatureSize) {
    long bytes = CachedTree.mostBytes(shape.layer(0)) + signatureSize;
    for (int layer = 0; layer <= shape.topLayer(); layer++) {
      TreeShape trees = shape.layer(layer);
      long one = CachedTree.mostBytes(trees) + CachedTree.mostBytesOfBuilder(trees) + signatureSize;
      bytes += layer == shape.topLayer() ? one : 2 * one;
    }
    return bytes;
  }

  /** Returns the path from the leaf at a {@linkplain TreeShape position} in any layer. */
  private byte[] pathFrom(Forest forest, int layer, long position, Progress progress)
      throws SignatureException {
    TreeShape trees = shape.layer(layer);
    Certified certified = certified(forest, layer, position, progress);
    byte[] path =
        certified.tree.path(
            trees.leafOf(position), forest.hashers(layer, trees.treeOf(position)), progress);
    return Bytes.concat(path, certified.pathAbove);
  }

  /** Returns the tree that holds the leaf at a position, from the cache if it is there. */
  private Certified certified(Forest forest, int layer, long position, Progress progress)
      throws SignatureException {
    Layer trees = layers.get(layer);
    return trees.inUse.get(
        trees.shape.treeOf(position), () -> certify(forest, layer, position, progress));
  }

  private Certified certify(Forest forest, int layer, long position, Progress progress)
      throws SignatureException {
    if (layer == shape.topLayer()) {
      return new Certified(top(forest, position, progress), new byte[0]);
    }
    long tree = shape.layer(layer).treeOf(position);
    // The layers above come first, so that a damaged key is noticed before anything is signed.
    byte[] above = pathFrom(forest, layer + 1, tree, progress);
    Saved saved = layer == 0 ? savedBottomTrees.get(tree) : null;
    if (saved != null) {
      return new Certified(saved.tree, Bytes.concat(saved.certificate, above));
    }
    MerkleTree built = build(forest, layer, position, progress);
    return new Certified(built, Bytes.concat(forest.certify(layer, tree, built.root()), above));
  }

  private MerkleTree top(Forest forest, long leaf, Progress progress) throws SignatureException {
    MerkleTree tree = top.get();
    if (tree == null) {
      tree = build(forest, shape.topLayer(), leaf, progress);
      if (!Arrays.equals(tree.root(), root)) {
        throw CachedTree.wrongSecrets();
      }
      top.set(tree);
    }
    return tree;
  }

  private MerkleTree build(Forest forest, int layer, long position, Progress progress) {
    TreeShape trees = shape.layer(layer);
    long tree = trees.treeOf(position);
    return builder(layer, tree)
        .finish(trees.leafOf(position), forest.hashers(layer, tree), progress);
  }

  private MerkleTree.Builder builder(int layer, long tree) {
    int height = shape.layer(layer).height();
    return layers
        .get(layer)
        .builders
        .get(tree, () -> k == CACHED ? CachedTree.builder(height) : new BdsSetup(height, k));
  }
}
