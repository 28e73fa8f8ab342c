package org.flexipq.core.hash;

import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;

/**
 * HMAC (RFC 2104) with SHA-1 or SHA-2, for the key derivations and signatures whose results are
 * stored.
 *
 * <p>The JDK's HMAC will not do there, because it takes its hash function from the first provider
 * that is installed. If that is FlexiPQ, the hash is whatever an application has registered.
 */
public final class Hmac {
  private static final int IPAD = 0x36;
  private static final int OPAD = 0x5c;

  private final java.security.MessageDigest hash;
  private final byte[] innerKey;
  private final byte[] outerKey;

  /** Takes the JCA's name, such as {@code HmacSHA256}. */
  public Hmac(String name) {
    hash = JdkProviders.digest(name.replace("HmacSHA", "SHA-"));
    int blockSize = name.startsWith("HmacSHA384") || name.startsWith("HmacSHA512") ? 128 : 64;
    innerKey = new byte[blockSize];
    outerKey = new byte[blockSize];
  }

  /** Returns HMAC under one key, as a hash for one message. Its digest or a reset wipes the key. */
  public static MessageDigest forOneMessage(HashFunction sha2, byte[] key) {
    Hmac hmac = new Hmac("Hmac" + sha2.jdkName().replace("-", ""));
    hmac.init(key);
    return new MessageDigest() {
      @Override
      public int getDigestLength() {
        return hmac.getMacLength();
      }

      @Override
      public void update(byte[] input, int offset, int length) {
        hmac.hash.update(input, offset, length);
      }

      @Override
      public byte[] digest() {
        byte[] code = hmac.doFinal();
        reset();
        return code;
      }

      @Override
      public void reset() {
        hmac.init(new byte[0]);
      }
    };
  }

  /** Starts a message under a key of any length. An empty key wipes the one before it. */
  public void init(byte[] key) {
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

  public int getMacLength() {
    return hash.getDigestLength();
  }

  public void update(byte[] input) {
    hash.update(input);
  }

  /** Returns H(K xor opad, H(K xor ipad, message)), and starts the next message. */
  public byte[] doFinal() {
    byte[] inner = hash.digest();
    hash.update(outerKey);
    byte[] code = hash.digest(inner);
    Secret.wipe(inner);
    hash.update(innerKey);
    return code;
  }

  public byte[] doFinal(byte[] input) {
    update(input);
    return doFinal();
  }
}
