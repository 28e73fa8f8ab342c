package org.flexipq.core.symmetric;

import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;

/**
 * HMAC (RFC 2104) with SHA-1 or SHA-2, for the key derivations that stored formats use.
 *
 * <p>The JDK's HMAC will not do there, because it takes its hash function from the first provider
 * that is installed. If that is FlexiPQ, the hash is whatever an application has registered.
 */
final class Hmac {
  private static final int IPAD = 0x36;
  private static final int OPAD = 0x5c;

  private final java.security.MessageDigest hash;
  private final byte[] innerKey;
  private final byte[] outerKey;

  /** Takes the JCA's name, such as {@code HmacSHA256}. */
  Hmac(String name) {
    hash = JdkProviders.digest(name.replace("HmacSHA", "SHA-"));
    int blockSize = name.startsWith("HmacSHA384") || name.startsWith("HmacSHA512") ? 128 : 64;
    innerKey = new byte[blockSize];
    outerKey = new byte[blockSize];
  }

  /** Starts a message under a key of any length. An empty key wipes the one before it. */
  void init(byte[] key) {
    hash.reset();
    byte[] shortened = key.length > innerKey.length ? hash.digest(key) : key.clone();
    for (int i = 0; i < innerKey.length; i++) {
      int padded = i < shortened.length ? shortened[i] : 0;
      innerKey[i] = (byte) (padded ^ IPAD);
      outerKey[i] = (byte) (padded ^ OPAD);
    }
    Secret.wipe(shortened);
    hash.update(innerKey);
  }

  int getMacLength() {
    return hash.getDigestLength();
  }

  void update(byte[] input) {
    hash.update(input);
  }

  /** Returns H(K xor opad, H(K xor ipad, message)), and starts the next message. */
  byte[] doFinal() {
    byte[] inner = hash.digest();
    hash.update(outerKey);
    byte[] code = hash.digest(inner);
    Secret.wipe(inner);
    hash.update(innerKey);
    return code;
  }

  byte[] doFinal(byte[] input) {
    update(input);
    return doFinal();
  }
}
