package org.flexipq.core.hash;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.bouncycastle.crypto.digests.SHAKEDigest;

/** The hash functions as others wrote them: the JDK's SHA-2, and Bouncy Castle's SHAKE. */
final class OutsideHash {
  private OutsideHash() {}

  /** Returns the first {@code length} bytes of the message's digest. */
  static byte[] of(HashFunction function, byte[] message, int length) {
    if (function.isShake()) {
      SHAKEDigest shake = new SHAKEDigest(function == HashFunction.SHAKE128 ? 128 : 256);
      byte[] digest = new byte[length];
      shake.update(message, 0, message.length);
      shake.doFinal(digest, 0, length);
      return digest;
    }
    try {
      return Arrays.copyOf(MessageDigest.getInstance(function.jdkName()).digest(message), length);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }
}
