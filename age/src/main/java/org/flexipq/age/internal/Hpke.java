package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/**
 * The key schedule of HPKE (RFC 9180) in its base mode, for the one suite that age uses: X-Wing,
 * HKDF-SHA-256 and ChaCha20-Poly1305. The first message is sealed with {@code baseNonce} itself.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Hpke(byte[] key, byte[] baseNonce) {
  private static final int KEM_ID = 0x647a;
  private static final int KDF_ID = 0x0001;
  private static final int AEAD_ID = 0x0003;
  private static final byte[] MODE_BASE = {0};
  private static final byte[] EMPTY = {};

  /** The version label and suite_id, which come before each label. */
  private static final byte[] DOMAIN =
      Bytes.concat(
          ascii("HPKE-v1"), ascii("HPKE"), twoBytes(KEM_ID), twoBytes(KDF_ID), twoBytes(AEAD_ID));

  /** KeySchedule of section 5.1, with no pre-shared key. It wipes the shared secret. */
  static Hpke keySchedule(byte[] sharedSecret, byte[] info) {
    byte[] pskIdHash = labeledExtract(EMPTY, "psk_id_hash", EMPTY);
    byte[] infoHash = labeledExtract(EMPTY, "info_hash", info);
    byte[] context = Bytes.concat(MODE_BASE, pskIdHash, infoHash);
    byte[] secret = labeledExtract(sharedSecret, "secret", EMPTY);
    Hpke schedule =
        new Hpke(
            labeledExpand(secret, "key", context, Kdf.SIZE),
            labeledExpand(secret, "base_nonce", context, ChaChaPoly.NONCE_SIZE));
    Secret.wipe(sharedSecret, secret);
    return schedule;
  }

  /** LabeledExtract of section 4. */
  private static byte[] labeledExtract(byte[] salt, String label, byte[] ikm) {
    return Kdf.extract(salt, Bytes.concat(DOMAIN, ascii(label), ikm));
  }

  /** LabeledExpand of section 4. */
  private static byte[] labeledExpand(byte[] prk, String label, byte[] info, int length) {
    return Kdf.expand(prk, Bytes.concat(twoBytes(length), DOMAIN, ascii(label), info), length);
  }

  private static byte[] twoBytes(int value) {
    return ByteBuffer.allocate(Short.BYTES).putShort((short) value).array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }
}
