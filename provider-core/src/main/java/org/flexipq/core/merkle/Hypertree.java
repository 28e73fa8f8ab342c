package org.flexipq.core.merkle;

import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Layers of trees, each certified by a leaf above it. It gives the part of a signature that does
 * not depend on the message: the bottom path, and then each layer's one-time signature and path. It
 * keeps the trees in use, holds no secret, and is thread-safe.
 */
public final class Hypertree {
  /** Stands for kept nodes, where the parameter of a logarithmic traversal belongs. */
  private static final int KEPT = 0;

  /** A tree, and the layers of signature that lead from its root to the public key. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Certified(MerkleTree tree, byte[] layersAbove) {}

  /** The trees of one layer that are in use, and those on their way. */
  private record Layer(LastTwoCache<Certified> inUse, LastTwoCache<MerkleTree.Growing> growing) {}

  /** One index's path, which another process built. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Accepted(long index, byte[] path) {}

  private final Shape shape;
  private final byte[] root;
  private final int k;
  private final List<Layer> layers;
  private final Map<Long, MerkleTree> givenBottomTrees = new ConcurrentHashMap<>();
  private volatile @Nullable MerkleTree top;
  private volatile Accepted accepted = new Accepted(-1, new byte[0]);

  private Hypertree(Shape shape, byte[] root, int k, @Nullable MerkleTree top) {
    this.shape = shape;
    this.root = root;
    this.k = k;
    this.top = top;
    layers =
        Stream.generate(() -> new Layer(new LastTwoCache<>(), new LastTwoCache<>()))
            .limit(shape.layers())
            .toList();
  }

  /** Computes the top tree, whose root is the public key. */
  public static Hypertree generate(Shape shape, Forest forest, Progress progress) {
    CachedTree top =
        CachedTree.build(shape.height(), forest.hashers(shape.layers() - 1, 0), progress);
    return new Hypertree(shape, top.root(), KEPT, top);
  }

  /** Takes the top tree from {@link #savedLevel}. If that is empty, it is built when needed. */
  public static Hypertree restore(Shape shape, Forest forest, byte[] root, byte[] savedLevel)
      throws InvalidKeySpecException {
    if (savedLevel.length == 0) {
      return new Hypertree(shape, root, KEPT, null);
    }
    CachedTree top = CachedTree.restore(shape, savedLevel, forest.hashers(shape.layers() - 1, 0));
    if (!Arrays.equals(top.root(), root)) {
      throw new InvalidKeySpecException("it is damaged: its tree nodes do not lead to its root");
    }
    return new Hypertree(shape, root, KEPT, top);
  }

  /**
   * Takes one bottom tree ready-made. Its forest must hold that tree's certificate already: signing
   * a wrong root would spend a one-time key twice.
   */
  public void giveBottomTree(long number, CachedTree tree) {
    givenBottomTrees.put(number, tree);
  }

  /** Returns the same trees, walked by a {@link LogarithmicTree} with this parameter. */
  public Hypertree logarithmic(int parameter) {
    MerkleTree known = top;
    return new Hypertree(
        shape,
        root,
        parameter,
        known instanceof CachedTree kept
            ? new LogarithmicTree(shape.height(), parameter, kept)
            : null);
  }

  /** Returns the same trees, walked as the others are. */
  public Hypertree walkedLike(Hypertree other) {
    return other.k == KEPT ? this : logarithmic(other.k);
  }

  public byte[] root() {
    return root;
  }

  /** Tells whether the top tree is at hand. If so, it has been checked against the root. */
  public boolean hasTop() {
    return top != null;
  }

  /** Returns one level of the top tree, for the key to carry; empty if it is not at hand. */
  public byte[] savedLevel() {
    MerkleTree known = top;
    return known == null ? new byte[0] : known.base();
  }

  /** Returns the level of a bottom tree that was given or is in use, likewise. */
  public byte[] savedBottomLevel(long number) {
    MerkleTree given = givenBottomTrees.get(number);
    if (given != null) {
      return given.base();
    }
    Certified inUse = layers.get(0).inUse.find(number);
    return inUse == null ? new byte[0] : inUse.tree.base();
  }

  /** Returns the root of the bottom tree that signs at {@code index}. */
  public byte[] bottomRoot(Forest forest, long index, Progress progress) throws SignatureException {
    return certified(forest, 0, index, progress).tree.root();
  }

  /** Returns one level of that tree; empty if it is not kept. */
  public byte[] bottomLevel(Forest forest, long index, Progress progress)
      throws SignatureException {
    return certified(forest, 0, index, progress).tree.base();
  }

  /** Returns all that follows the one-time signature at {@code index}. */
  public byte[] path(Forest forest, long index, Progress progress) throws SignatureException {
    Accepted ready = accepted;
    return ready.index == index ? ready.path.clone() : path(forest, 0, index, progress);
  }

  /** Keeps one index's path, which the caller has checked against the root. */
  public void accept(long index, byte[] path) {
    accepted = new Accepted(index, path);
  }

  /** Does one signature's share of the work on the trees that follow those of {@code index}. */
  public void workAhead(Forest forest, long index) throws SignatureException {
    if (accepted.index == index) {
      return; // This would first build the trees that were not needed.
    }
    int height = shape.height();
    certified(forest, 0, index, Progress.NONE)
        .tree
        .workAhead(shape.leafOf(index), forest.hashers(0, index >> height));
    for (int layer = 0; layer < shape.layers() - 1; layer++) {
      int periodBits = height * (layer + 1);
      long next = (index >> periodBits) + 1;
      if (next << periodBits < 1L << (height * shape.layers())) {
        growing(layer, next).keepUp(index, periodBits, forest.hashers(layer, next));
      }
    }
  }

  /** A leaf's {@code number} counts along its whole layer. */
  private byte[] path(Forest forest, int layer, long number, Progress progress)
      throws SignatureException {
    Certified certified = certified(forest, layer, number, progress);
    byte[] path =
        certified.tree.path(
            shape.leafOf(number), forest.hashers(layer, number >> shape.height()), progress);
    return Bytes.concat(path, certified.layersAbove);
  }

  private Certified certified(Forest forest, int layer, long number, Progress progress)
      throws SignatureException {
    return layers
        .get(layer)
        .inUse
        .get(number >> shape.height(), () -> certify(forest, layer, number, progress));
  }

  private Certified certify(Forest forest, int layer, long number, Progress progress)
      throws SignatureException {
    if (layer == shape.layers() - 1) {
      return new Certified(top(forest, number, progress), new byte[0]);
    }
    long tree = number >> shape.height();
    byte[] above = path(forest, layer + 1, tree, progress);
    MerkleTree given = layer == 0 ? givenBottomTrees.get(tree) : null;
    MerkleTree built = given != null ? given : build(forest, layer, number, progress);
    return new Certified(built, Bytes.concat(forest.certify(layer, tree, built.root()), above));
  }

  private MerkleTree top(Forest forest, long leaf, Progress progress) throws SignatureException {
    MerkleTree tree = top;
    if (tree == null) {
      tree = build(forest, shape.layers() - 1, leaf, progress);
      if (!Arrays.equals(tree.root(), root)) {
        throw CachedTree.wrongSecrets();
      }
      top = tree;
    }
    return tree;
  }

  private MerkleTree build(Forest forest, int layer, long number, Progress progress) {
    long tree = number >> shape.height();
    return growing(layer, tree).finish(shape.leafOf(number), forest.hashers(layer, tree), progress);
  }

  private MerkleTree.Growing growing(int layer, long tree) {
    return layers
        .get(layer)
        .growing
        .get(
            tree,
            () -> k == KEPT ? CachedTree.start(shape.height()) : new BdsSetup(shape.height(), k));
  }
}
