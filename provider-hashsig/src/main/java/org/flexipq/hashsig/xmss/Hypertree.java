package org.flexipq.hashsig.xmss;

import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.merkle.KeptTree;
import org.flexipq.core.merkle.LevelBuilder;
import org.flexipq.core.merkle.Recent;
import org.flexipq.core.merkle.TreeHasher;
import org.jspecify.annotations.Nullable;

/**
 * The part of a signature that does not depend on the message: the bottom path, and every layer
 * above (RFC 8391, section 4.2). It keeps the trees in use, holds no secret, and is thread-safe.
 */
final class Hypertree {
  /** A tree, and the layers of signature that lead from its root to the public key. */
  private static final class Certified {
    final KeptTree tree;
    final byte[] layersAbove;

    Certified(KeptTree tree, byte[] layersAbove) {
      this.tree = tree;
      this.layersAbove = layersAbove;
    }
  }

  /** The trees of one layer that are in use, and those on their way. */
  private record Layer(Recent<Certified> inUse, Recent<LevelBuilder> growing) {}

  /** One index's path, which another process built. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Accepted(long index, byte[] path) {}

  private final XmssParameters parameters;
  private final int height;
  private final byte[] root;
  private final List<Layer> layers;
  private volatile @Nullable KeptTree top;
  private volatile Accepted accepted = new Accepted(-1, new byte[0]);

  private Hypertree(XmssParameters parameters, byte[] root, @Nullable KeptTree top) {
    this.parameters = parameters;
    this.root = root;
    this.top = top;
    height = parameters.treeHeight();
    layers =
        Stream.generate(() -> new Layer(new Recent<>(), new Recent<>()))
            .limit(parameters.layers())
            .toList();
  }

  /** Computes the top tree, whose root is the public key (algorithms 10 and 15). */
  static Hypertree generate(XmssSeeds seeds, Progress progress) {
    int height = seeds.parameters().treeHeight();
    KeptTree top =
        KeptTree.finish(height, KeptTree.start(height), hashers(seeds, topOf(seeds)), progress);
    return new Hypertree(seeds.parameters(), top.root(), top);
  }

  /** Takes the top tree from {@link #savedLevel}. If that is empty, it is built when needed. */
  static Hypertree restore(XmssSeeds seeds, byte[] root, byte[] savedLevel)
      throws InvalidKeySpecException {
    XmssParameters parameters = seeds.parameters();
    if (savedLevel.length == 0) {
      return new Hypertree(parameters, root, null);
    }
    int height = parameters.treeHeight();
    if (savedLevel.length == KeptTree.baseNodes(height) * parameters.n()) {
      KeptTree top = KeptTree.restore(height, savedLevel, hashers(seeds, topOf(seeds)));
      if (Arrays.equals(top.root(), root)) {
        return new Hypertree(parameters, root, top);
      }
    }
    throw new InvalidKeySpecException("it is damaged: its tree nodes do not lead to its root");
  }

  byte[] root() {
    return root;
  }

  /** Returns one level of the top tree, for the key to carry; empty if it is not built yet. */
  byte[] savedLevel() {
    KeptTree known = top;
    return known == null ? new byte[0] : known.base();
  }

  /** Returns all that follows the one-time signature at {@code index}. */
  byte[] path(XmssSeeds seeds, long index, Progress progress) throws SignatureException {
    Accepted ready = accepted;
    return ready.index == index
        ? ready.path.clone()
        : path(seeds, new Address(0, index >> height), parameters.leafOf(index), progress);
  }

  /** Keeps a path, if it leads from the leaf at {@code index} to the root. */
  boolean accept(XmssSeeds seeds, long index, byte[] path) {
    if (path.length
        != parameters.layers() * parameters.layerSize() - parameters.len() * parameters.n()) {
      return false;
    }
    try (TreeHasher hasher = Tree.hasher(seeds, new Address(0, index >> height))) {
      byte[] leaf = hasher.leaves(parameters.leafOf(index), 1);
      if (!Arrays.equals(
          new Tree(parameters, seeds.publicSeed()).topRootFromLeaf(leaf, index, path), root)) {
        return false;
      }
    }
    accepted = new Accepted(index, path);
    return true;
  }

  /** Does one signature's share of the work on the trees that follow those of {@code index}. */
  void workAhead(XmssSeeds seeds, long index) throws SignatureException {
    if (accepted.index == index) {
      return; // This would first build the trees that were not needed.
    }
    Address bottom = new Address(0, index >> height);
    certified(seeds, bottom, Progress.NONE)
        .tree
        .workAhead(parameters.leafOf(index), hashers(seeds, bottom));
    for (int layer = 0; layer < parameters.layers() - 1; layer++) {
      int periodBits = height * (layer + 1);
      Address next = new Address(layer, (index >> periodBits) + 1);
      if (next.tree() << periodBits < parameters.capacity()) {
        growing(next).keepUp(index, periodBits, hashers(seeds, next));
      }
    }
  }

  private byte[] path(XmssSeeds seeds, Address address, int leaf, Progress progress)
      throws SignatureException {
    Certified certified = certified(seeds, address, progress);
    byte[] path = certified.tree.path(leaf, hashers(seeds, address), progress);
    return Bytes.concat(path, certified.layersAbove);
  }

  private Certified certified(XmssSeeds seeds, Address address, Progress progress)
      throws SignatureException {
    return layers
        .get(address.layer())
        .inUse
        .get(address.tree(), () -> certify(seeds, address, progress));
  }

  private Certified certify(XmssSeeds seeds, Address address, Progress progress)
      throws SignatureException {
    if (address.layer() == parameters.layers() - 1) {
      return new Certified(top(seeds, progress), new byte[0]);
    }
    Address above = address.above(height);
    int leaf = parameters.leafOf(address.tree());
    byte[] path = path(seeds, above, leaf, progress);
    KeptTree tree = build(seeds, address, progress);
    Tree signer = new Tree(parameters, seeds.publicSeed());
    byte[] signature = signer.wots().sign(seeds, above, leaf, tree.root());
    signer.wipe();
    return new Certified(tree, Bytes.concat(signature, path));
  }

  private KeptTree top(XmssSeeds seeds, Progress progress) throws SignatureException {
    KeptTree tree = top;
    if (tree == null) {
      tree = build(seeds, topOf(seeds), progress);
      if (!Arrays.equals(tree.root(), root)) {
        throw KeptTree.wrongSecrets();
      }
      top = tree;
    }
    return tree;
  }

  private KeptTree build(XmssSeeds seeds, Address address, Progress progress) {
    return KeptTree.finish(height, growing(address), hashers(seeds, address), progress);
  }

  private LevelBuilder growing(Address address) {
    return layers.get(address.layer()).growing.get(address.tree(), () -> KeptTree.start(height));
  }

  private static Supplier<TreeHasher> hashers(XmssSeeds seeds, Address address) {
    return () -> Tree.hasher(seeds, address);
  }

  private static Address topOf(XmssSeeds seeds) {
    return new Address(seeds.parameters().layers() - 1, 0);
  }
}
