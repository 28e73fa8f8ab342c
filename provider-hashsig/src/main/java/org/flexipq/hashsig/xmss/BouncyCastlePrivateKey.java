package org.flexipq.hashsig.xmss;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.hash.HashFunction;

/**
 * Reads the two PKCS#8 forms of Bouncy Castle 1.70 to 1.87. It takes the seeds, the root and the
 * range of indices, and ignores the traversal state, which may be a serialised Java object.
 */
final class BouncyCastlePrivateKey {
  /** The first bytes of a binary state of XMSS: "BDS", a zero byte, and the version 1. */
  private static final long BINARY_STATE = 0x4244_5300_0000_0001L;

  /** The first bytes of a binary state of XMSS^MT: "BDM", a zero byte, and the version 1. */
  private static final long BINARY_MT_STATE = 0x4244_4d00_0000_0001L;

  /** The magic number and the version that start a serialised Java object. */
  private static final int SERIALISED_STATE = 0xaced0005;

  private static final int CHECKSUM_SIZE = 32;

  private BouncyCastlePrivateKey() {}

  /** Reads the form under Bouncy Castle's own OID, whose fields are ASN.1. */
  static XmssPrivateKey decodeFields(Variant variant, KeyInfo info) throws InvalidKeySpecException {
    XmssParameters set = ParameterEncoding.fromBouncyCastle(variant, info.parameters());
    List<Der> outer = Der.parse(info.key()).sequence(2, 3);
    boolean limited = outer.get(0).integer("version", 0, 1) == 1;
    List<Der> fields = limited ? outer.get(1).sequence(6, 6) : outer.get(1).sequence(5, 5);
    long index = fields.get(0).integer("index", 0, set.capacity());
    long last =
        limited ? fields.get(5).taggedInteger("last index", 0, Long.MAX_VALUE) : set.capacity() - 1;
    IndexRange range = ImportedKeys.range(set, index, last);
    byte[] root = fields.get(4).octets("root", set.n());
    return key(
        PrivateKeyEncoding.seeds(set, XmssDerivation.CLASSIC, fields.subList(1, 4)), root, range);
  }

  /** Reads the form under RFC 9802's OID: id, index, the three seeds, the root and the state. */
  static XmssPrivateKey decodeRaw(Variant variant, KeyInfo info) throws InvalidKeySpecException {
    info.requireNoParameters();
    byte[] raw = Der.parse(info.key()).octets();
    byte[][] values = new byte[4][0];
    try {
      XmssParameters set = ParameterEncoding.fromId(variant, raw);
      int start = Integer.BYTES + set.indexSize();
      int end = start + values.length * set.n();
      if (raw.length < end) {
        throw new InvalidKeySpecException("it is cut short");
      }
      Arrays.setAll(
          values, i -> Arrays.copyOfRange(raw, start + i * set.n(), start + (i + 1) * set.n()));
      long index = KeyedHashes.fromByte(raw, Integer.BYTES, set.indexSize());
      byte[] state = Arrays.copyOfRange(raw, end, raw.length);
      IndexRange range =
          ImportedKeys.range(set, index, lastIndex(variant, state, values[2], index));
      return key(
          new XmssSeeds(set, XmssDerivation.CLASSIC, values[0], values[1], values[2]),
          values[3],
          range);
    } finally {
      Secret.wipe(raw, values[0], values[1]);
    }
  }

  /**
   * Finds the last index that the key may use. For a shard, only the traversal state records it.
   */
  private static long lastIndex(Variant variant, byte[] state, byte[] publicSeed, long index)
      throws InvalidKeySpecException {
    boolean single = variant == Variant.XMSS;
    ByteBuffer in = ByteBuffer.wrap(state);
    if (state.length >= 24 + CHECKSUM_SIZE
        && in.getLong(0) == (single ? BINARY_STATE : BINARY_MT_STATE)) {
      int end = state.length - CHECKSUM_SIZE;
      byte[] checksum =
          HashFunction.SHA_256
              .newDigest(CHECKSUM_SIZE)
              .digest(Bytes.concat(publicSeed, Arrays.copyOf(state, end)));
      if (!Arrays.equals(checksum, 0, CHECKSUM_SIZE, state, end, state.length)
          || (single && in.getInt(20) != index)) {
        throw new InvalidKeySpecException(
            "it is damaged: its state does not fit its checksum or its index");
      }
      return single ? in.getInt(16) : in.getLong(8);
    }
    // A serialised state ends with a data block (0x77, its length, the number) and 0x78.
    int size = single ? Integer.BYTES : Long.BYTES;
    int number = state.length - 1 - size;
    if (number >= 6
        && in.getInt(0) == SERIALISED_STATE
        && in.getShort(number - 2) == 0x7700 + size
        && state[state.length - 1] == 0x78) {
      return KeyedHashes.fromByte(state, number, size);
    }
    throw new InvalidKeySpecException(
        "its state is not one that Bouncy Castle 1.85 to 1.87 writes, so its last index is unknown");
  }

  private static XmssPrivateKey key(XmssSeeds seeds, byte[] root, IndexRange range)
      throws InvalidKeySpecException {
    String likelyCause =
        seeds.parameters().n() == 24
            ? "Bouncy Castle 1.87's 192-bit sets do not follow SP 800-208"
            : "it is damaged";
    return ImportedKeys.key(seeds, root, range)
        .orElseThrow(() -> ImportedKeys.wrongRoot(likelyCause));
  }
}
