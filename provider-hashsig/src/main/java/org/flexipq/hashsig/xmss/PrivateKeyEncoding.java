package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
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
 */
final class PrivateKeyEncoding {
  /** An encoding names a derivation by its place in this list. */
  private static final List<XmssDerivation> DERIVATIONS =
      List.of(XmssDerivation.SP_800_208, XmssDerivation.CLASSIC);

  private PrivateKeyEncoding() {}

  static byte[] encode(XmssSeeds seeds, IndexRange range, byte[] root, byte[] savedLevel) {
    byte[] secretSeed = seeds.secretSeed();
    byte[] secretPrf = seeds.secretPrf();
    Der fields =
        Der.sequenceOf(
            Der.integerOf(DERIVATIONS.indexOf(seeds.derivation())),
            Der.integerOf(range.first()),
            Der.integerOf(range.end()),
            Der.octetsOf(secretSeed),
            Der.octetsOf(secretPrf),
            Der.octetsOf(seeds.publicSeed()),
            Der.octetsOf(root),
            Der.octetsOf(savedLevel));
    XmssParameters set = seeds.parameters();
    byte[] key = Checksums.append(set, fields);
    byte[] encoding =
        KeyInfo.encodePrivate(set.variant().ownOid, ParameterEncoding.toOwn(set), key);
    Secret.wipe(secretSeed, secretPrf, key);
    return encoding;
  }

  static XmssPrivateKey decode(Variant variant, KeyInfo info) throws InvalidKeySpecException {
    if (!info.oid().equals(variant.ownOid)) {
      throw ParameterEncoding.wrongAlgorithm(variant, info);
    }
    XmssParameters set = ParameterEncoding.fromOwn(variant, info.parameters());
    return decode(set, Checksums.check(set, info.key()).sequence(8, 8));
  }

  /** Reads SK_SEED, SK_PRF and PUB_SEED from three fields, and wipes the two secret fields. */
  static XmssSeeds seeds(XmssParameters set, XmssDerivation derivation, List<Der> fields)
      throws InvalidKeySpecException {
    byte[] secretSeed = fields.get(0).octets("secret seed", set.n());
    byte[] secretPrf = fields.get(1).octets("PRF key", set.n());
    try {
      byte[] publicSeed = fields.get(2).octets("public seed", set.n());
      return new XmssSeeds(set, derivation, secretSeed, secretPrf, publicSeed);
    } finally {
      Secret.wipe(secretSeed, secretPrf);
    }
  }

  private static XmssPrivateKey decode(XmssParameters set, List<Der> fields)
      throws InvalidKeySpecException {
    int derivation = (int) fields.get(0).integer("derivation", 0, DERIVATIONS.size() - 1);
    long first = fields.get(1).integer("first index", 0, set.capacity());
    long end = fields.get(2).integer("end index", first, set.capacity());
    byte[] root = fields.get(6).octets("root", set.n());
    XmssSeeds seeds = seeds(set, DERIVATIONS.get(derivation), fields.subList(3, 6));
    try {
      IndexRange range = new IndexRange(first, end);
      byte[] savedLevel = fields.get(7).octets();
      XmssForest forest = new XmssForest(seeds);
      Hypertree hypertree =
          SharedTrees.of(
              forest.digest(KeyDigest.Origin.OWN_FORMAT, range).add(root, savedLevel),
              () -> Hypertree.restore(forest, root, savedLevel));
      return new XmssPrivateKey(seeds, hypertree, range, false);
    } catch (InvalidKeySpecException e) {
      seeds.destroy();
      throw e;
    }
  }
}
