package org.flexipq.crystals.keys;

import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.SeededKey.Form;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.KeySet;

/**
 * What PKCS#8's key field holds (section 6 of RFC 9881 and of RFC 9935):
 *
 * <pre>
 * CHOICE {
 *   seed         [0] IMPLICIT OCTET STRING,
 *   expandedKey  OCTET STRING,
 *   both         SEQUENCE { seed OCTET STRING, expandedKey OCTET STRING } }
 * </pre>
 *
 * <p>Bouncy Castle 1.80 put the bare seed there, which only its length gives away. That is read
 * too, and is written in the standard's way.
 */
final class PrivateKeyChoice {
  /** The tag [0] of a value that is not constructed. */
  private static final byte SEED_TAG = (byte) 0x80;

  /** A seed has fewer than 128 bytes, so its tag and its length take one byte each. */
  private static final int SEED_HEADER = 2;

  /** The tag and the length of a value that holds an expanded key. */
  private static final int LONG_HEADER = 4;

  private PrivateKeyChoice() {}

  static byte[] encodeSeed(KeySet set, byte[] seed) {
    byte[] choice = Bytes.concat(new byte[] {SEED_TAG, (byte) seed.length}, seed);
    try {
      return KeyInfo.encodePrivate(set.envelope().oid(), null, choice);
    } finally {
      Secret.wipe(choice);
    }
  }

  static byte[] encodeBoth(KeySet set, byte[] seed, byte[] expanded) {
    Der choice = Der.sequenceOf(Der.octetsOf(seed), Der.octetsOf(expanded));
    return KeyInfo.encodePrivate(set.envelope().oid(), null, choice);
  }

  /** Reads a bare seed, a bare expanded key, or the CHOICE, which some JDKs call the raw key. */
  static <S extends SeededSet<S>> PrivateKey decodeRaw(S set, byte[] raw)
      throws InvalidKeySpecException {
    if (raw.length == set.expandedSize()) {
      return SeededPrivateKey.withoutSeed(set.check(raw));
    }
    try {
      return decode(set, raw);
    } catch (InvalidKeySpecException e) {
      int withoutSeed = set.expandedSize() + LONG_HEADER;
      int both = LONG_HEADER + SEED_HEADER + set.seedSize() + withoutSeed;
      if (raw.length == withoutSeed || raw.length == both) {
        throw e;
      }
      throw new InvalidKeySpecException(
          "this key of %s has %d bytes, not the %d of a seed or the %d of an expanded key"
              .formatted(set.name(), raw.length, set.seedSize(), set.expandedSize()),
          e);
    }
  }

  static <S extends SeededSet<S>> PrivateKey decode(S set, byte[] choice)
      throws InvalidKeySpecException {
    if (choice.length == set.seedSize()) {
      return new SeededPrivateKey<>(set, choice);
    }
    if (choice.length >= SEED_HEADER && choice[0] == SEED_TAG) {
      return decodeSeed(set, choice);
    }
    Der value = Der.parse(choice);
    try {
      if (value.isOctets()) {
        return SeededPrivateKey.withoutSeed(set.check(expandedKey(set, value)));
      }
      List<Der> both = value.sequence(2, 2);
      return decodeBoth(
          set, both.get(0).octets("seed", set.seedSize()), expandedKey(set, both.get(1)));
    } finally {
      value.wipe();
    }
  }

  private static <S extends SeededSet<S>> PrivateKey decodeSeed(S set, byte[] choice)
      throws InvalidKeySpecException {
    if (choice[1] != set.seedSize() || choice.length != SEED_HEADER + set.seedSize()) {
      throw new InvalidKeySpecException("its seed does not have " + set.seedSize() + " bytes");
    }
    byte[] seed = Bytes.slice(choice, SEED_HEADER, set.seedSize());
    PrivateKey key = new SeededPrivateKey<>(set, seed);
    Secret.wipe(seed);
    return key;
  }

  private static <S extends SeededSet<S>> PrivateKey decodeBoth(S set, byte[] seed, byte[] stored)
      throws InvalidKeySpecException {
    ExpandedKey<S> expanded = set.expand(seed);
    if (!MessageDigest.isEqual(expanded.bytes(), stored)) {
      expanded.wipe();
      throw new InvalidKeySpecException("its expanded key is not the one that its seed gives");
    }
    return new SeededPrivateKey<>(Form.BOTH, seed, expanded);
  }

  private static byte[] expandedKey(SeededSet<?> set, Der value) throws InvalidKeySpecException {
    return value.octets("expanded key", set.expandedSize());
  }
}
