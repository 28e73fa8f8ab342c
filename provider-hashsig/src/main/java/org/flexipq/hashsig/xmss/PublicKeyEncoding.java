package org.flexipq.hashsig.xmss;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;

/**
 * Writes and reads X.509 public keys. A standard set is written as RFC 9802 says. A free shape has
 * no id, so it takes Bouncy Castle's own form if that can describe it, and our own form otherwise.
 * All three forms are read, and so is that of the draft before the RFC.
 */
final class PublicKeyEncoding {
  private static final byte OCTET_STRING = 4;

  private PublicKeyEncoding() {}

  static byte[] encode(XmssPublicKey key) {
    XmssParameters set = key.parameterSet();
    Variant variant = set.variant();
    if (set.id() != 0) {
      return KeyInfo.encodePublic(variant.rfc9802Oid, null, key.raw());
    }
    Optional<Der> keyParams = ParameterEncoding.toBouncyCastle(set);
    if (keyParams.isEmpty()) {
      return KeyInfo.encodePublic(variant.ownOid, ParameterEncoding.toOwn(set), key.raw());
    }
    Der fields =
        Der.sequenceOf(Der.integerOf(0), Der.octetsOf(key.seed()), Der.octetsOf(key.root()));
    return KeyInfo.encodePublic(variant.bouncyCastleOid, keyParams.get(), fields.encode());
  }

  /**
   * Returns RFC 8391's bare key, and the X.509 form that Bouncy Castle 1.80 reads, if they exist.
   */
  static Map<String, byte[]> others(XmssPublicKey key) {
    XmssParameters set = key.parameterSet();
    Map<String, byte[]> forms = new TreeMap<>();
    if (set.id() != 0) {
      forms.put("raw", key.raw());
    }
    if (ParameterEncoding.toBouncyCastle(set).isPresent()) {
      forms.put("bc-1.80", set.id() == 0 ? encode(key) : draft(key));
    }
    return forms;
  }

  static XmssPublicKey decode(Variant variant, KeyInfo info) throws InvalidKeySpecException {
    byte[] key = info.key();
    if (info.oid().equals(variant.rfc9802Oid) || info.oid().equals(variant.draftOid)) {
      info.requireNoParameters();
      // The draft wraps the key. A bare one starts with 0, so either is accepted under either OID.
      byte[] raw = key.length > 0 && key[0] == OCTET_STRING ? Der.parse(key).octets() : key;
      return split(ParameterEncoding.fromId(variant, raw), raw, Integer.BYTES);
    }
    if (info.oid().equals(variant.bouncyCastleOid)) {
      return decodeFields(ParameterEncoding.fromBouncyCastle(variant, info.parameters()), key);
    }
    if (info.oid().equals(variant.ownOid)) {
      // A key pair in one PKCS#8 encoding (RFC 5958) names only the private key's algorithm. So the
      // JDK's PEMDecoder brings the bits of any form under this OID. Their lengths all differ.
      XmssParameters set = ParameterEncoding.fromOwn(variant, info.parameters());
      boolean hasFields = key.length > set.publicKeySize() && Der.startsSequence(key);
      return hasFields ? decodeFields(set, key) : decodeRaw(set, key);
    }
    throw ParameterEncoding.wrongAlgorithm(variant, info);
  }

  /** Takes the root and the seed, with or without the id of a standard set before them. */
  static XmssPublicKey decodeRaw(XmssParameters set, byte[] key) throws InvalidKeySpecException {
    if (key.length == 2 * set.n() || set.id() == 0) {
      return split(set, key, 0);
    }
    if (key.length == set.publicKeySize()) {
      ParameterEncoding.requireId(set, key);
    }
    return split(set, key, Integer.BYTES);
  }

  /** Reads the bits of Bouncy Castle's own form. */
  private static XmssPublicKey decodeFields(XmssParameters set, byte[] key)
      throws InvalidKeySpecException {
    List<Der> fields = Der.parse(key).sequence(3, 3);
    fields.get(0).integer("version", 0, 0);
    return new XmssPublicKey(
        set, fields.get(2).octets("root", set.n()), fields.get(1).octets("seed", set.n()));
  }

  private static byte[] draft(XmssPublicKey key) {
    String oid = key.parameterSet().variant().draftOid;
    return KeyInfo.encodePublic(oid, null, Der.octetsOf(key.raw()).encode());
  }

  private static XmssPublicKey split(XmssParameters set, byte[] key, int start)
      throws InvalidKeySpecException {
    int middle = start + set.n();
    int end = middle + set.n();
    if (key.length != end) {
      throw new InvalidKeySpecException(
          "a public key of " + set + " has " + end + " bytes, not " + key.length);
    }
    return new XmssPublicKey(
        set, Arrays.copyOfRange(key, start, middle), Arrays.copyOfRange(key, middle, end));
  }
}
