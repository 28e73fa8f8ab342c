package org.flexipq.core.merkle;

import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.flexipq.api.Progress;

/**
 * Gives the authentication path of any leaf, in any order and on any thread.
 *
 * <p>It keeps the <em>crown</em>, the top ten levels and the root. Each node at the crown's base is
 * the root of a <em>branch</em>, which is rebuilt when a leaf in it is asked for. So a signature
 * costs one leaf on average. A tree of height 10 or less is all crown, and its paths cost nothing.
 */
public final class CachedTree implements MerkleTree {
  /** The base of a crown this deep has 1,024 nodes, which is small enough to store in a key. */
  private static final int CROWN_DEPTH = 10;

  private final int height;
  private final int nodeSize;
  private final Subtree crown;
  private final LastTwoCache<Subtree> branches = new LastTwoCache<>();
  private final LastTwoCache<LevelBuilder> branchBuilders = new LastTwoCache<>();

  /** Tells whether a node of the crown has been computed from the secrets in this process. */
  private volatile boolean proven;

  private CachedTree(int height, byte[] base, Supplier<TreeHasher> hashers, boolean proven) {
    this.height = height;
    this.proven = proven;
    nodeSize = base.length / baseNodes(height);
    try (TreeHasher hasher = hashers.get()) {
      crown = new Subtree(hasher, base, nodeSize, branchHeight(height), 0);
    }
  }

  /** Computes a tree from its leaves. */
  public static CachedTree build(int height, Supplier<TreeHasher> hashers, Progress progress) {
    return new CachedTree(
        height,
        new LevelBuilder(height, 0, branchHeight(height)).finish(hashers, progress),
        hashers,
        true);
  }

  /** Returns a builder that computes a tree, and its first branch, ahead of need. */
  static Builder builder(int height) {
    LevelBuilder base = new LevelBuilder(height, 0, branchHeight(height));
    LevelBuilder firstBranch = new LevelBuilder(branchHeight(height), 0, 0);
    return new Builder() {
      @Override
      public void keepUp(long index, int periodBits, Supplier<TreeHasher> hashers) {
        base.keepUp(index, periodBits, hashers);
        if (branchHeight(height) > 0) {
          firstBranch.keepUp(index, periodBits, hashers);
        }
      }

      @Override
      public MerkleTree finish(int leaf, Supplier<TreeHasher> hashers, Progress progress) {
        CachedTree tree = new CachedTree(height, base.finish(hashers, progress), hashers, true);
        tree.branchBuilders.get(0, () -> firstBranch);
        return tree;
      }
    };
  }

  /**
   * Restores a tree from its {@link #savedLevel}, and computes no leaf. The caller must check its
   * root.
   */
  public static CachedTree restore(TreeShape shape, byte[] base, Supplier<TreeHasher> hashers)
      throws InvalidKeySpecException {
    if (base.length != baseNodes(shape.height()) * shape.nodeSize()) {
      throw new InvalidKeySpecException("it is damaged: it has the wrong number of tree nodes");
    }
    return new CachedTree(shape.height(), base, hashers, false);
  }

  /** Returns the exception for a key whose secrets give other nodes than those that it holds. */
  public static SignatureException wrongSecrets() {
    return new SignatureException("the key is damaged: its secrets do not lead to its root");
  }

  /** Returns a bound on the memory of a tree: its crown, two branches and their builders. */
  static long mostBytes(TreeShape shape) {
    int below = branchHeight(shape.height());
    int size = shape.nodeSize();
    long branch = Subtree.mostBytes(below, size) + LevelBuilder.mostBytes(below, 0, size);
    return Subtree.mostBytes(shape.height() - below, size) + 2 * branch;
  }

  /** Returns a bound on the memory of a {@link #builder}. */
  static long mostBytesOfBuilder(TreeShape shape) {
    int below = branchHeight(shape.height());
    return LevelBuilder.mostBytes(shape.height(), below, shape.nodeSize())
        + LevelBuilder.mostBytes(below, 0, shape.nodeSize());
  }

  /** Returns the number of nodes in the crown's base: at most 1,024. */
  private static int baseNodes(int height) {
    return 1 << (height - branchHeight(height));
  }

  @Override
  public byte[] savedLevel() {
    return crown.base();
  }

  @Override
  public byte[] root() {
    return crown.root();
  }

  @Override
  public byte[] path(int leaf, Supplier<TreeHasher> hashers, Progress progress)
      throws SignatureException {
    ByteBuffer path = ByteBuffer.allocate(height * nodeSize);
    int branchHeight = branchHeight(height);
    if (branchHeight > 0 || !proven) {
      int number = leaf >> branchHeight;
      branches.get(number, () -> branch(number, hashers, progress)).appendPath(leaf, path);
    }
    crown.appendPath(leaf, path);
    return path.array();
  }

  /** Returns any node, by its height z and its number. */
  byte[] node(int z, int number, Supplier<TreeHasher> hashers, Progress progress)
      throws SignatureException {
    int below = branchHeight(height) - z;
    return below <= 0
        ? crown.node(z, number)
        : branches
            .get(number >> below, () -> branch(number >> below, hashers, progress))
            .node(z, number);
  }

  /** Works on the branch that follows the one with this leaf. */
  @Override
  public void workAhead(int leaf, Supplier<TreeHasher> hashers) {
    int branchHeight = branchHeight(height);
    int next = (leaf >> branchHeight) + 1;
    if (branchHeight > 0 && next < baseNodes(height)) {
      branchBuilder(next).keepUp(leaf, branchHeight, hashers);
    }
  }

  private LevelBuilder branchBuilder(int number) {
    return branchBuilders.get(number, () -> new LevelBuilder(branchHeight(height), number, 0));
  }

  /** Computes a branch from the secrets, and checks its root against the crown. */
  private Subtree branch(int number, Supplier<TreeHasher> hashers, Progress progress)
      throws SignatureException {
    int branchHeight = branchHeight(height);
    byte[] leaves = branchBuilder(number).finish(hashers, progress);
    try (TreeHasher hasher = hashers.get()) {
      Subtree branch = new Subtree(hasher, leaves, nodeSize, 0, number);
      if (!Arrays.equals(branch.root(), crown.node(branchHeight, number))) {
        throw wrongSecrets();
      }
      proven = true;
      return branch;
    }
  }

  private static int branchHeight(int height) {
    return Math.max(0, height - CROWN_DEPTH);
  }
}
