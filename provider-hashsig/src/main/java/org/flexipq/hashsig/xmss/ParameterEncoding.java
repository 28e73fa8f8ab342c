package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;

/** Reads and writes the three ways in which an encoded key names its parameter set. */
final class ParameterEncoding {
  private static final int VERSION = 1;

  /** The hashes that Bouncy Castle's own form can name, by the OIDs that it uses for them. */
  private static final Map<XmssHash, String> DIGEST_OIDS =
      Map.of(
          XmssHash.SHA2_256, "2.16.840.1.101.3.4.2.1",
          XmssHash.SHA2_512, "2.16.840.1.101.3.4.2.3",
          XmssHash.SHAKE_256, "2.16.840.1.101.3.4.2.11",
          XmssHash.SHAKE_512, "2.16.840.1.101.3.4.2.12");

  private ParameterEncoding() {}

  /** Reads the standards' four-byte id at the start of a raw key. */
  static XmssParameters fromId(Variant variant, byte[] raw) throws InvalidKeySpecException {
    if (raw.length < Integer.BYTES) {
      throw new InvalidKeySpecException("it is cut short");
    }
    long id = KeyedHashes.fromByte(raw, 0, Integer.BYTES);
    List<String> names = variant.standardSets();
    if (id < 1 || id > names.size()) {
      throw new InvalidKeySpecException(variant + " has no parameter set with the id " + id);
    }
    return XmssParameters.named(names.get((int) id - 1));
  }

  /** Refuses a raw key that does not start with this set's id. A free shape has none. */
  static void requireId(XmssParameters set, byte[] raw) throws InvalidKeySpecException {
    XmssParameters named = fromId(set.variant(), raw);
    if (!named.equals(set)) {
      throw new InvalidKeySpecException("it starts with the id of " + named + ", not of " + set);
    }
  }

  /** Returns Bouncy Castle's {@code KeyParams}, if they can describe the set. */
  static Optional<Der> toBouncyCastle(XmssParameters set) {
    String oid = DIGEST_OIDS.get(set.hash());
    if (oid == null || set.w() != 16) {
      return Optional.empty();
    }
    Der version = Der.integerOf(0);
    Der height = Der.integerOf(set.height());
    Der digest = Der.sequenceOf(Der.oidOf(oid));
    return Optional.of(
        set.variant() == Variant.XMSS
            ? Der.sequenceOf(version, height, digest)
            : Der.sequenceOf(version, height, Der.integerOf(set.layers()), digest));
  }

  static XmssParameters fromBouncyCastle(Variant variant, Der der) throws InvalidKeySpecException {
    int size = variant == Variant.XMSS ? 3 : 4;
    List<Der> fields = der.sequence(size, size);
    fields.get(0).integer("version", 0, 0);
    String oid = fields.get(size - 1).sequence(1, 2).get(0).oid();
    for (Map.Entry<XmssHash, String> digest : DIGEST_OIDS.entrySet()) {
      if (digest.getValue().equals(oid)) {
        int layers = variant == Variant.XMSS ? 1 : small(fields.get(2), "number of layers");
        return checked(variant, digest.getKey(), small(fields.get(1), "height"), layers, 16);
      }
    }
    throw new InvalidKeySpecException("its hash function, " + oid + ", is not one of XMSS");
  }

  static Der toOwn(XmssParameters set) {
    return Der.sequenceOf(
        Der.integerOf(VERSION),
        Der.integerOf(List.of(XmssHash.values()).indexOf(set.hash())),
        Der.integerOf(set.height()),
        Der.integerOf(set.layers()),
        Der.integerOf(set.w()));
  }

  static XmssParameters fromOwn(Variant variant, Der der) throws InvalidKeySpecException {
    der.sequence(1, Integer.MAX_VALUE).get(0).integer("format version", VERSION, VERSION);
    List<Der> fields = der.sequence(5, 5);
    XmssHash[] hashes = XmssHash.values();
    return checked(
        variant,
        hashes[(int) fields.get(1).integer("hash number", 0, hashes.length - 1)],
        small(fields.get(2), "height"),
        small(fields.get(3), "number of layers"),
        small(fields.get(4), "Winternitz parameter"));
  }

  static InvalidKeySpecException wrongAlgorithm(Variant variant, KeyInfo info) {
    return new InvalidKeySpecException("its algorithm is " + info.oid() + ", not " + variant);
  }

  private static int small(Der der, String what) throws InvalidKeySpecException {
    return (int) der.integer(what, 1, 64);
  }

  private static XmssParameters checked(
      Variant variant, XmssHash hash, int height, int layers, int w)
      throws InvalidKeySpecException {
    try {
      return new XmssParameters(variant, hash, height, layers, w);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }
}
