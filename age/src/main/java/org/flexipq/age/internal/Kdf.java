package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Hmac;

/**
 * HKDF-SHA-256 (RFC 5869), for results of at most one hash. HPKE calls the steps Extract and Expand
 * separately, which the Registry's HKDF does not offer.
 */
final class Kdf {
  /** The bytes in a hash, and in each key of the format. */
  static final int SIZE = 32;

  private Kdf() {}

  static byte[] hkdf(byte[] ikm, byte[] salt, String info) {
    byte[] prk = extract(salt, ikm);
    byte[] key = expand(prk, info.getBytes(US_ASCII), SIZE);
    Secret.wipe(prk);
    return key;
  }

  /** PRK = HMAC(salt, IKM). */
  static byte[] extract(byte[] salt, byte[] ikm) {
    return hmac(salt, ikm);
  }

  /** The first {@code length} bytes of T(1) = HMAC(PRK, info || 01). */
  static byte[] expand(byte[] prk, byte[] info, int length) {
    byte[] block = hmac(prk, info, new byte[] {1});
    byte[] key = Arrays.copyOf(block, length);
    Secret.wipe(block);
    return key;
  }

  static byte[] hmac(byte[] key, byte[]... parts) {
    MessageDigest hmac = Hmac.forOneMessage(HashFunction.SHA_256, key);
    for (byte[] part : parts) {
      hmac.update(part);
    }
    return hmac.digest();
  }
}
