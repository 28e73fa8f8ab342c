package org.flexipq.hashsig.lms;

import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.hash.Checksums;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.SharedTrees;

/**
 * Writes and reads our PKCS#8 private keys, as {@code docs/reference/formats.md} gives them. They
 * have an OID of their own, so that a library which counts inside the key refuses them.
 *
 * <p>The checksum covers the set's name, and with it the parameters of every level. Nothing else
 * fixes those of the lower levels. With other ones, an upper leaf would sign a second public key.
 */
final class PrivateKeyEncoding {
  private static final int VERSION = 1;

  private PrivateKeyEncoding() {}

  /**
   * Keeps the earlier signatures only if they are unconfirmed, since each process would check them.
   */
  static byte[] encode(
      HssForest forest,
      IndexRange range,
      byte[] root,
      byte[] savedLevel,
      EarlierSignatures earlier) {
    List<Der> list =
        new ArrayList<>(
            List.of(
                Der.integerOf(range.first()),
                Der.integerOf(range.end()),
                Der.octetsOf(forest.identifier()),
                Der.octetsOf(forest.seed()),
                Der.octetsOf(root),
                Der.octetsOf(savedLevel)));
    if (!earlier.isConfirmed()) {
      list.add(Der.sequenceOf(Der.integerOf(earlier.index()), Der.octetsOf(earlier.digest())));
    }
    Der fields = Der.sequenceOf(list.toArray(Der[]::new));
    byte[] key = Checksums.append(forest.set(), fields);
    byte[] encoding = KeyInfo.encodePrivate(LmsRegistrar.OWN_OID, encode(forest.set()), key);
    Secret.wipe(key);
    return encoding;
  }

  static HssPrivateKey decode(KeyInfo info) throws InvalidKeySpecException {
    HssParameters set = decodeSet(info.parameters());
    List<Der> fields = Checksums.check(set, info.key()).sequence(6, 7);
    byte[] seed = fields.get(3).octets();
    try {
      LmsTree.checkSeedLength(set.top(), seed.length);
      byte[] identifier = fields.get(2).octets("identifier", LmsParameters.IDENTIFIER_SIZE);
      long capacity = set.capacity();
      EarlierSignatures earlier =
          fields.size() == 7 ? decodeEarlier(fields.get(6), capacity) : EarlierSignatures.NONE;
      HssForest forest = new HssForest(set, identifier, seed, earlier);
      long first = fields.get(0).integer("first index", 0, capacity);
      long end = fields.get(1).integer("end index", first, capacity);
      byte[] root = fields.get(4).octets("root", set.top().n());
      IndexRange range = new IndexRange(first, end);
      byte[] savedLevel = fields.get(5).octets();
      Hypertree hypertree =
          SharedTrees.of(
              forest.digest(KeyDigest.Origin.OWN_FORMAT, range).add(root, savedLevel),
              () -> Hypertree.restore(forest, root, savedLevel));
      return new HssPrivateKey(forest, hypertree, range, false);
    } catch (InvalidKeySpecException e) {
      Secret.wipe(seed);
      throw e;
    }
  }

  private static EarlierSignatures decodeEarlier(Der earlier, long capacity)
      throws InvalidKeySpecException {
    List<Der> fields = earlier.sequence(2, 2);
    return new EarlierSignatures(
        fields.get(0).integer("earlier index", 0, capacity - 1),
        fields.get(1).octets("earlier digest", EarlierSignatures.DIGEST_SIZE));
  }

  private static Der encode(HssParameters set) {
    Der[] levels =
        set.levels().stream()
            .map(
                level ->
                    Der.sequenceOf(Der.integerOf(level.lmsType()), Der.integerOf(level.otsType())))
            .toArray(Der[]::new);
    return Der.sequenceOf(Der.integerOf(VERSION), Der.sequenceOf(levels));
  }

  static HssParameters decodeSet(Der parameters) throws InvalidKeySpecException {
    parameters.sequence(1, Integer.MAX_VALUE).get(0).integer("format version", VERSION, VERSION);
    List<LmsParameters> levels = new ArrayList<>();
    for (Der level : parameters.sequence(2, 2).get(1).sequence(1, HssParameters.MOST_LEVELS)) {
      List<Der> types = level.sequence(2, 2);
      levels.add(
          LmsParameters.ofTypes(
              (int) types.get(0).integer("LMS type", 0, Integer.MAX_VALUE),
              (int) types.get(1).integer("LM-OTS type", 0, Integer.MAX_VALUE)));
    }
    return new HssParameters(levels);
  }
}
