package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.hash.Words;

/**
 * Reads the PKCS#8 keys of Bouncy Castle 1.70 to 1.87. They hold an OCTET STRING of L and then one
 * of two forms. Numbers have 4 bytes, unless their size is given:
 *
 * <pre>
 * single   tree [ || cache ]
 * chain    version || L || index (8) || end (8) || shard flag (1) ||
 *          L times ( tree, and a cache in version 1 ) || L - 1 LMS signatures
 *
 * tree     0 || lmsType || otsType || I || q || end || length of SEED || SEED
 * cache    count || that many nodes
 * </pre>
 *
 * <p>A chain holds the tree of each level that is in use, from the top. Its q is the next unused
 * leaf, so an upper tree has certified its child with leaf q - 1. The form has no checksum, so all
 * that it says twice is compared. Cached nodes are ignored.
 */
final class BouncyCastlePrivateKey implements AutoCloseable {
  /**
   * Where a single tree has its otsType, and a chain of one level has the zero half of its index.
   */
  private static final int OTS_TYPE_AT = 3 * Integer.BYTES;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Tree(LmsParameters parameters, byte[] identifier, int q, int end, byte[] seed) {}

  private final byte[] bytes;
  private final Fields in;
  private final List<Tree> trees = new ArrayList<>();
  private EarlierSignatures signatures = EarlierSignatures.NONE;

  private BouncyCastlePrivateKey(byte[] bytes) {
    this.bytes = bytes;
    in = new Fields(ByteBuffer.wrap(bytes));
  }

  static HssPrivateKey decode(KeyInfo info) throws InvalidKeySpecException {
    try (BouncyCastlePrivateKey reader =
        new BouncyCastlePrivateKey(Der.parse(info.key()).octets())) {
      return reader.read(info.publicKey());
    }
  }

  @Override
  public void close() {
    Secret.wipe(bytes);
    trees.forEach(tree -> Secret.wipe(tree.seed));
  }

  private HssPrivateKey read(Optional<byte[]> publicKey) throws InvalidKeySpecException {
    int levelCount = in.levelCount();
    boolean isSingle =
        levelCount == 1
            && bytes.length >= OTS_TYPE_AT + Integer.BYTES
            && Words.getIntBe(bytes, OTS_TYPE_AT) != 0;
    IndexRange range = isSingle ? readSingle() : readChain(levelCount);
    in.requireEnd();
    if (publicKey.isEmpty()) {
      return ImportedKeys.withoutPublicKey(forest(), range);
    }
    HssPublicKey decoded = HssPublicKey.decode(publicKey.get());
    return ImportedKeys.withPublicKey(forest(), range, decoded);
  }

  private IndexRange readSingle() throws InvalidKeySpecException {
    Tree tree = readTree();
    if (in.hasMore()) {
      skipCache(tree);
    }
    return new IndexRange(tree.q, tree.end);
  }

  private IndexRange readChain(int levelCount) throws InvalidKeySpecException {
    boolean hasCaches = in.number("version", 0, 1) == 1;
    in.number("second count of levels", levelCount, levelCount);
    long index = in.longNumber("index", 0, Long.MAX_VALUE);
    long end = in.longNumber("end index", index, Long.MAX_VALUE);
    in.skip(1); // The range already says whether the key is a shard.
    while (trees.size() < levelCount) {
      Tree tree = readTree();
      if (hasCaches) {
        skipCache(tree);
      }
    }
    int signaturesSize = 0;
    for (Tree upper : trees.subList(0, levelCount - 1)) {
      signaturesSize += upper.parameters.signatureSize();
    }
    byte[] stored = in.bytes(signaturesSize);
    if (end > set().capacity()) {
      throw damaged(set() + " has no index " + (end - 1));
    }
    if (index == end) {
      // The trees of a key that has given all its indices to a shard may stand anywhere.
      return new IndexRange(index, end);
    }
    long position = position();
    if (index != position) {
      throw damaged("its index is " + index + ", but its trees stand at " + position);
    }
    if (levelCount > 1) {
      // An exhausted bottom tree is kept until the next signature, which is not one of its own.
      Tree bottom = trees.get(levelCount - 1);
      long inBottomTree = bottom.q == bottom.parameters.leafCount() ? index - 1 : index;
      signatures = new EarlierSignatures(inBottomTree, EarlierSignatures.digestOf(stored));
    }
    // A single tree that was a shard before it was put into a chain keeps its own end.
    long treeEnd = levelCount == 1 ? Math.max(index, trees.get(0).end) : end;
    return new IndexRange(index, Math.min(end, treeEnd));
  }

  private Tree readTree() throws InvalidKeySpecException {
    in.number("tree's version", 0, 0);
    LmsParameters parameters = in.parameters();
    byte[] identifier = in.bytes(LmsParameters.IDENTIFIER_SIZE);
    int q = in.number("leaf number", 0, parameters.leafCount());
    int end = in.number("last leaf's successor", q, parameters.leafCount());
    int seedLength = in.number("seed's length", 0, Integer.MAX_VALUE);
    LmsTree.checkSeedLength(parameters, seedLength);
    Tree tree = new Tree(parameters, identifier, q, end, in.bytes(seedLength));
    trees.add(tree);
    return tree;
  }

  private void skipCache(Tree tree) throws InvalidKeySpecException {
    in.skip((long) in.number("count of nodes", 0, Integer.MAX_VALUE) * tree.parameters.n());
  }

  /** Returns the index at which the trees stand, if each is the one that its parent derives. */
  private long position() throws InvalidKeySpecException {
    long position = 0;
    for (int level = 1; level < trees.size(); level++) {
      Tree parent = trees.get(level - 1);
      Tree child = trees.get(level);
      if (parent.q == 0 || !derives(parent, parent.q - 1, child)) {
        throw damaged("its level " + (level + 1) + " does not follow from the level above");
      }
      position = descend(position, parent, parent.q - 1);
    }
    Tree bottom = trees.get(trees.size() - 1);
    return descend(position, bottom, bottom.q);
  }

  /** Returns the position, along its whole level, of a leaf of the tree with this number. */
  private static long descend(long number, Tree tree, int leaf) throws InvalidKeySpecException {
    if (number > (Long.MAX_VALUE - leaf) >> tree.parameters.h()) {
      throw damaged("its trees stand beyond the last index");
    }
    return (number << tree.parameters.h()) + leaf;
  }

  private static boolean derives(Tree parent, int q, Tree child) {
    try (LmsTree upper = new LmsTree(parent.parameters, parent.identifier, parent.seed.clone());
        LmsTree derived = upper.child(q, child.parameters)) {
      return derived.hasSeed(child.seed) && Arrays.equals(derived.identifier(), child.identifier);
    }
  }

  private HssForest forest() {
    Tree top = trees.get(0);
    return new HssForest(set(), top.identifier, top.seed.clone(), signatures);
  }

  private HssParameters set() {
    return new HssParameters(trees.stream().map(Tree::parameters).toList());
  }

  private static InvalidKeySpecException damaged(String cause) {
    return new InvalidKeySpecException("it is damaged: " + cause);
  }
}
