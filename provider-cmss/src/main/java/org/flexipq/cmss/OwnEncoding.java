package org.flexipq.cmss;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.hash.Checksums;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.SharedTrees;

/**
 * Writes and reads our PKCS#8 private keys, as {@code docs/reference/cmss-format.md} gives them.
 * They have an OID of their own, so that FlexiProvider, which counts inside the key, refuses them.
 */
final class OwnEncoding {
  private static final int VERSION = 1;

  /** An encoding names a chaining by its place in this list. */
  private static final List<OneTimeSeeds.Chaining> CHAININGS =
      List.of(OneTimeSeeds.Chaining.TWO_LEVELS, OneTimeSeeds.Chaining.FLEXIPROVIDER);

  private OwnEncoding() {}

  static byte[] encode(
      CmssForest forest, IndexRange range, byte[] root, byte[] mainLevel, byte[] subLevel) {
    CmssParameters set = forest.set();
    StartingPoint start = forest.start();
    byte[][] states = forest.seeds().statesAt(start.index());
    Stream<Der> numbers =
        LongStream.of(
                CHAININGS.indexOf(forest.seeds().chaining()),
                start.index(),
                range.first(),
                range.end())
            .mapToObj(Der::integerOf);
    Stream<Der> strings =
        Stream.of(
                states[0],
                states[1],
                start.subPath(),
                start.rootSignature(),
                start.mainLeaf(),
                start.mainPath(),
                root,
                mainLevel,
                subLevel)
            .map(Der::octetsOf);
    byte[] fields =
        Checksums.append(set, Der.sequenceOf(Stream.concat(numbers, strings).toArray(Der[]::new)));
    Der parameters =
        Der.sequenceOf(
            Der.integerOf(VERSION), Der.integerOf(set.variant()), Der.integerOf(set.height()));
    byte[] encoding = KeyInfo.encodePrivate(CmssRegistrar.OWN_OID, parameters, fields);
    Secret.wipe(states[0], states[1], fields);
    return encoding;
  }

  static CmssPrivateKey decode(KeyInfo info) throws InvalidKeySpecException {
    info.parameters()
        .sequence(1, Integer.MAX_VALUE)
        .get(0)
        .integer("format version", VERSION, VERSION);
    List<Der> parameters = info.parameters().sequence(3, 3);
    CmssParameters set =
        new CmssParameters(
            (int) parameters.get(1).integer("variant", 1, 16),
            (int) parameters.get(2).integer("height", 1, CmssParameters.TALLEST));
    List<Der> fields = Checksums.check(set, info.key()).sequence(13, 13);
    OneTimeSeeds.Chaining chaining = CHAININGS.get((int) fields.get(0).integer("chaining", 0, 1));
    long index = fields.get(1).integer("start", 0, set.capacity() - 1);
    long first = fields.get(2).integer("first index", index, set.capacity());
    long end = fields.get(3).integer("end index", first, set.capacity());
    int n = set.n();
    StartingPoint start =
        new StartingPoint(
            index,
            fields.get(6).octets("subtree path", set.height() * n),
            fields.get(7).octets("root signature", set.t() * n),
            fields.get(8).octets("main leaf", n),
            fields.get(9).octets("main path", set.height() * n));
    CmssForest forest =
        new CmssForest(
            set,
            new OneTimeSeeds(
                set,
                chaining,
                index,
                fields.get(4).octets("main seed", n),
                fields.get(5).octets("subtree seed", n)),
            start);
    try {
      IndexRange range = new IndexRange(first, end);
      byte[] root = fields.get(10).octets("root", n);
      byte[] mainLevel = fields.get(11).octets();
      byte[] subLevel = fields.get(12).octets();
      Hypertree trees =
          SharedTrees.of(
              forest.digest(KeyDigest.Origin.OWN_FORMAT, range).add(root, mainLevel, subLevel),
              () -> forest.restore(root, mainLevel, subLevel));
      return new CmssPrivateKey(forest, trees, range, false, null);
    } catch (InvalidKeySpecException e) {
      forest.wipe();
      throw e;
    }
  }
}
