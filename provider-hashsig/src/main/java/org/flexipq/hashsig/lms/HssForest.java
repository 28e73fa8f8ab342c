package org.flexipq.hashsig.lms;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.merkle.HypertreeShape;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.TreeShape;
import org.flexipq.core.merkle.WipeableForest;

/**
 * Computes the trees of an HSS key from the top tree's identifier and seed (RFC 8554, sections 6.1
 * and 6.2). Each lower tree is derived from the leaf that certifies it.
 *
 * <p>A certificate is a tree's public key, and then its signature up to the authentication path.
 * The hypertree's <em>path</em> of an index therefore holds the parts of a signature in the
 * opposite order. With three levels:
 *
 * <pre>
 * path        authentication path of sig[2] || pub[2] || sig[1] || pub[1] || sig[0]
 * signature   Nspk || sig[0] || pub[1] || sig[1] || pub[2] || sig[2]
 * </pre>
 */
final class HssForest implements WipeableForest<HssForest> {
  private final HssParameters set;
  private final HypertreeShape shape;
  private final byte[] identifier;
  private final byte[] seed;
  private final EarlierSignatures earlierSignatures;

  /** Keeps the seed, and wipes it with the forest. The caller must not use it again. */
  HssForest(HssParameters set, byte[] identifier, byte[] seed) {
    this(set, identifier, seed, EarlierSignatures.NONE);
  }

  HssForest(
      HssParameters set, byte[] identifier, byte[] seed, EarlierSignatures earlierSignatures) {
    this.set = set;
    this.identifier = identifier;
    this.seed = seed;
    this.earlierSignatures = earlierSignatures;
    shape = shapeOf(set);
  }

  static HypertreeShape shapeOf(HssParameters set) {
    List<TreeShape> layers = new ArrayList<>();
    for (LmsParameters level : set.levels()) {
      layers.add(0, new TreeShape(level.h(), level.n()));
    }
    return new HypertreeShape(layers);
  }

  HssParameters set() {
    return set;
  }

  byte[] identifier() {
    return identifier;
  }

  /** Returns the top tree's seed. The caller must not change or keep the array. */
  byte[] seed() {
    return seed;
  }

  EarlierSignatures earlierSignatures() {
    return earlierSignatures;
  }

  @Override
  public HypertreeShape shape() {
    return shape;
  }

  /** Starts the hash that tells this forest from every other. */
  KeyDigest digest(KeyDigest.Origin origin, IndexRange range) {
    return new KeyDigest(origin, set, range).add(identifier, seed);
  }

  /** Derives a tree from the top one. The caller must close it. */
  @Override
  public LmsTree hasher(int layer, long tree) {
    if (layer == shape.topLayer()) {
      return new LmsTree(set.top(), identifier, seed.clone());
    }
    try (LmsTree parent = treeAt(layer + 1, tree)) {
      return parent.child(shape.layer(layer + 1).leafOf(tree), level(layer));
    }
  }

  /** Returns the tree that holds the leaf at a position of a layer. The caller must close it. */
  LmsTree treeAt(int layer, long position) {
    return hasher(layer, shape.layer(layer).treeOf(position));
  }

  @Override
  public byte[] certify(int layer, long tree, byte[] root) {
    int q = shape.layer(layer + 1).leafOf(tree);
    try (LmsTree parent = treeAt(layer + 1, tree);
        LmsTree child = parent.child(q, level(layer))) {
      byte[] publicKey = child.publicKey(root).encode();
      byte[] signature = parent.signWithoutPath(q, parent.messageHash(q).digest(publicKey));
      return Bytes.concat(publicKey, signature);
    }
  }

  /** Joins the bottom tree's signature, up to its authentication path, with the index's path. */
  byte[] signature(byte[] bottomWithoutPath, byte[] path) {
    return Bytes.concat(signedKeys(path), bottomWithoutPath, bottomPath(path));
  }

  /** Returns the LMS signatures in a path, from the top. */
  byte[] upperSignatures(byte[] path) {
    return upperLevels(path, false);
  }

  /**
   * Tells whether an untrusted path completes the signatures of the leaf at {@code index}. It signs
   * nothing: the path's own signatures must certify the tree that this leaf leads to.
   */
  boolean leadsToRoot(long index, byte[] path, HssPublicKey publicKey) {
    LmsParameters bottom = set.bottom();
    int notInPath = Integer.BYTES + bottom.signatureSize() - bottom.pathSize();
    if (path.length != set.outputSize() - notInPath) {
      return false;
    }
    try (LmsTree tree = treeAt(0, index)) {
      byte[] root = tree.rootFromPath(shape.layer(0).leafOf(index), bottomPath(path));
      ByteBuffer signedKeys = ByteBuffer.wrap(signedKeys(path));
      return publicKey
          .bottomKey(signedKeys)
          .filter(key -> Arrays.equals(key.encode(), tree.publicKey(root).encode()))
          .filter(key -> !signedKeys.hasRemaining())
          .isPresent();
    }
  }

  @Override
  public HssForest copy() {
    return new HssForest(set, identifier, seed.clone(), earlierSignatures);
  }

  @Override
  public void wipe() {
    Secret.wipe(seed);
  }

  private LmsParameters level(int layer) {
    return set.levels().get(shape.topLayer() - layer);
  }

  private byte[] bottomPath(byte[] path) {
    return Arrays.copyOf(path, set.bottom().pathSize());
  }

  /** Returns Nspk and the signed public keys. */
  private byte[] signedKeys(byte[] path) {
    byte[] count = ByteBuffer.allocate(Integer.BYTES).putInt(shape.topLayer()).array();
    return Bytes.concat(count, upperLevels(path, true));
  }

  /** Reads a path from its end: each upper level's signature, and perhaps the key that it signs. */
  private byte[] upperLevels(byte[] path, boolean withKeys) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(path.length);
    int at = path.length;
    for (int layer = shape.topLayer(); layer > 0; layer--) {
      int signatureSize = level(layer).signatureSize();
      int keySize = level(layer - 1).publicKeySize();
      at -= keySize + signatureSize;
      out.write(path, at + keySize, signatureSize);
      if (withKeys) {
        out.write(path, at, keySize);
      }
    }
    return out.toByteArray();
  }
}
