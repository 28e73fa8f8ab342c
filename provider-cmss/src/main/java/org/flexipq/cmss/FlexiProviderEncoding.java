package org.flexipq.cmss;

import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.merkle.CachedTree;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.SharedTrees;
import org.flexipq.core.merkle.TreeHasher;

/** Writes and reads public keys in the format of FlexiProvider 1.7, and reads its private keys. */
final class FlexiProviderEncoding {
  /** Trees up to this height are checked on loading. Taller ones are checked on adoption. */
  private static final int CHECKED_AT_ONCE = 10;

  private FlexiProviderEncoding() {}

  static byte[] encodePublic(CmssParameters set, byte[] root) {
    Der key =
        Der.sequenceOf(
            Der.oidOf(CmssRegistrar.OID + "." + set.variant()),
            Der.octetsOf(root),
            Der.sequenceOf(),
            Der.sequenceOf());
    return KeyInfo.encodePublic(CmssRegistrar.OID, Der.NULL, key.encode());
  }

  static CmssPublicKey decodePublic(KeyInfo info) throws InvalidKeySpecException {
    // A key pair in one PKCS#8 encoding (RFC 5958) names only the private key's algorithm. So the
    // JDK's PEMDecoder brings the public key under that OID, whose parameters add nothing to it.
    boolean isOfAPair = info.oid().equals(CmssRegistrar.OWN_OID);
    List<Der> fields = fields(isOfAPair ? info : requireItsOid(info), 4);
    CmssParameters set = variant(fields.get(0));
    return new CmssPublicKey(set, fields.get(1).octets("root", set.n()));
  }

  /**
   * Of the traversal states, this reads only the two current paths and the main tree's root. It
   * checks the seeds against those as far as that is quick.
   */
  static CmssPrivateKey decodePrivate(KeyInfo info) throws InvalidKeySpecException {
    List<Der> fields = fields(requireItsOid(info), 15);
    int height = (int) fields.get(3).integer("height", 1, CmssParameters.TALLEST);
    CmssParameters set = variant(fields.get(0)).withHeight(height);
    long last = (1L << height) - 1;
    long index =
        fields.get(1).integer("main index", 0, last) << height
            | fields.get(2).integer("subtree index", 0, last);
    byte[] mainPath = path(set, fields.get(7));
    byte[] subPath =
        path(set, fields.get(8 + (int) fields.get(10).integer("active subtree", 0, 1)));
    byte[] rootSignature = fields.get(11).octets("root signature", set.t() * set.n());
    byte[] root = root(set, fields.get(7));
    Secret.wipe(fields.get(6).octets());
    OneTimeSeeds seeds =
        new OneTimeSeeds(
            set,
            OneTimeSeeds.Chaining.FLEXIPROVIDER,
            index,
            fields.get(4).octets("main seed", set.n()),
            fields.get(5).octets("subtree seed", set.n()));

    try {
      byte[] subtreeRoot = subtreeRoot(set, seeds, index, subPath);
      StartingPoint start =
          StartingPoint.of(set, index, subPath, rootSignature, mainPath, subtreeRoot);
      CmssForest forest = new CmssForest(set, seeds, start);
      if (!leadsToRoot(set, start, root) || !mainSeedFitsItsPath(forest)) {
        throw CachedTree.wrongSecrets();
      }
      IndexRange range = new IndexRange(index, set.capacity());
      Hypertree trees =
          SharedTrees.of(
              forest.digest(KeyDigest.Origin.OTHER_LIBRARY, range).add(root),
              () -> Hypertree.restore(forest, root, new byte[0]));
      if (height <= CHECKED_AT_ONCE) {
        trees.path(forest, index, Progress.NONE);
      }
      return new CmssPrivateKey(forest, trees, range, true, null);
    } catch (SignatureException e) {
      seeds.wipe();
      throw new InvalidKeySpecException(
          "it is damaged: its seeds do not lead to its paths and root", e);
    }
  }

  /** Computes the one leaf that signs next, and climbs its path. */
  private static byte[] subtreeRoot(
      CmssParameters set, OneTimeSeeds seeds, long index, byte[] subPath) {
    CmssForest partial = new CmssForest(set, seeds, StartingPoint.ofSubtree(index, subPath));
    try (TreeHasher hasher = partial.hasher(0, set.subtreeOf(index))) {
      int leaf = set.leafOf(index);
      return new Winternitz(set).climb(hasher.leaves(leaf, 1), leaf, subPath, 0, set.height());
    }
  }

  /**
   * Checks the main leaf and its path against the root. That leaf was computed from the subtree's
   * root, so this also checks the subtree's seed and path.
   */
  private static boolean leadsToRoot(CmssParameters set, StartingPoint start, byte[] root) {
    int leaf = set.subtreeOf(start.index());
    byte[] reached =
        new Winternitz(set).climb(start.mainLeaf(), leaf, start.mainPath(), 0, set.height());
    return Arrays.equals(reached, root);
  }

  /**
   * The main seed gives the leaves after leaf i. The first of them lie under the lowest right-hand
   * node of the path, whose height is that of the lowest zero bit of i. This compares that node, if
   * there is one and it is low.
   */
  private static boolean mainSeedFitsItsPath(CmssForest forest) {
    CmssParameters set = forest.set();
    int next = set.subtreeOf(forest.start().index()) + 1;
    int height = Integer.numberOfTrailingZeros(next);
    if (height >= set.height() || height > CHECKED_AT_ONCE) {
      return true;
    }
    try (TreeHasher hasher = forest.hasher(1, 0)) {
      byte[] nodes = hasher.leaves(next, 1 << height);
      for (int level = 0; level < height; level++) {
        nodes = hasher.parents(nodes, level, next >> (level + 1));
      }
      return Arrays.equals(
          nodes, Bytes.slice(forest.start().mainPath(), height * set.n(), set.n()));
    }
  }

  private static KeyInfo requireItsOid(KeyInfo info) throws InvalidKeySpecException {
    if (!info.oid().equals(CmssRegistrar.OID)) {
      throw new InvalidKeySpecException("its algorithm is " + info.oid() + ", not CMSS");
    }
    info.requireNoParameters();
    return info;
  }

  /** Returns the fields of either key, the last two of which are empty lists of masks. */
  private static List<Der> fields(KeyInfo info, int count) throws InvalidKeySpecException {
    Der key = Der.parse(info.key());
    variant(key.sequence(1, Integer.MAX_VALUE).get(0));
    List<Der> fields = key.sequence(count, count);
    for (Der masks : fields.subList(count - 2, count)) {
      masks.sequence(0, 0);
    }
    return fields;
  }

  private static CmssParameters variant(Der oid) throws InvalidKeySpecException {
    String number = oid.oid().replace(CmssRegistrar.OID + ".", "");
    int variant = number.matches("\\d{1,3}") ? Integer.parseInt(number) : 0;
    if (1 <= variant && variant <= 16) {
      return new CmssParameters(variant, 0);
    }
    String name =
        switch (variant / 100) {
          case 0 -> 40 <= variant && variant <= 63 ? "PRF-based Winternitz" : "unknown";
          case 1 -> "LM-OTS";
          case 2 -> "BiBa";
          case 3 -> "trees with masks";
          default -> "unknown";
        };
    throw new InvalidKeySpecException(
        "its variant, " + oid.oid() + " (" + name + "), is not one of the 16 of CMSS");
  }

  /** A finished tree's root is in the last slot of its stack, which four INTEGERs follow. */
  private static byte[] root(CmssParameters set, Der treeState) throws InvalidKeySpecException {
    List<Der> fields = treeState.sequence(5, Integer.MAX_VALUE);
    return fields.get(fields.size() - 5).octets("root", set.n());
  }

  private static byte[] path(CmssParameters set, Der treeState) throws InvalidKeySpecException {
    List<Der> fields = treeState.sequence(2 + set.height(), Integer.MAX_VALUE);
    fields.get(0).integer("tree's height", set.height(), set.height());
    ByteBuffer path = ByteBuffer.allocate(set.height() * set.n());
    for (Der node : fields.subList(2, 2 + set.height())) {
      path.put(node.octets("path node", set.n()));
    }
    return path.array();
  }
}
