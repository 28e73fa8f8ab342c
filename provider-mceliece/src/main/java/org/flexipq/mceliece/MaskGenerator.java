package org.flexipq.mceliece;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.ConstantTime;

/** Expands the random value r of Kobara-Imai into a mask. Each dialect has its own generator. */
final class MaskGenerator {
  private static final int SHA1_SIZE = 20;

  private MaskGenerator() {}

  /** XORs the mask of r into the data, from {@code offset} to its end. */
  static void apply(McElieceOptions.Dialect dialect, byte[] r, byte[] data, int offset) {
    switch (dialect) {
      case FLEXIPQ -> shake(r, data, offset);
      case FLEXIPROVIDER -> sha1Prng(r, data, offset);
      case BOUNCY_CASTLE -> digestRandom(r, data, offset);
    }
  }

  private static void shake(byte[] r, byte[] data, int offset) {
    byte[] mask = HashFunction.SHAKE256.newDigest(data.length - offset).digest(r);
    Words.xor(mask, 0, data, offset, mask.length);
    Secret.wipe(mask);
  }

  /**
   * The JDK's SHA1PRNG, seeded with r. After each block it adds that block and 1 to its state,
   * treating the bytes as signed. If the state did not change, it adds 1 to the first byte.
   */
  private static void sha1Prng(byte[] r, byte[] data, int offset) {
    java.security.MessageDigest sha1 = HashFunction.rawJdk("SHA-1");
    byte[] state = sha1.digest(r);
    for (int at = offset; at < data.length; at += SHA1_SIZE) {
      byte[] block = sha1.digest(state);
      Words.xor(block, 0, data, at, Math.min(SHA1_SIZE, data.length - at));
      int changed = 0;
      for (int i = 0, carry = 1; i < SHA1_SIZE; i++, carry >>= 8) {
        carry += state[i] + block[i];
        changed |= state[i] ^ (byte) carry;
        state[i] = (byte) carry;
      }
      state[0] = (byte) (state[0] - ConstantTime.equal(changed, 0));
      Secret.wipe(block);
    }
    Secret.wipe(state);
  }

  /** Bouncy Castle's DigestRandomGenerator on SHA-1, which renews its key every ten blocks. */
  private static void digestRandom(byte[] r, byte[] data, int offset) {
    java.security.MessageDigest sha1 = HashFunction.rawJdk("SHA-1");
    byte[] counter = new byte[Long.BYTES];
    byte[] block = new byte[SHA1_SIZE];
    sha1.update(r);
    byte[] key = sha1.digest(block);
    for (int i = 1, at = offset; at < data.length; i++, at += SHA1_SIZE) {
      Words.putLongLe(counter, 0, i);
      sha1.update(counter);
      sha1.update(block);
      Secret.wipe(block);
      block = sha1.digest(key);
      Words.xor(block, 0, data, at, Math.min(SHA1_SIZE, data.length - at));
      if (i % 10 == 9) {
        Words.putLongLe(counter, 0, (i + 1) / 10);
        sha1.update(key);
        Secret.wipe(key);
        key = sha1.digest(counter);
      }
    }
    Secret.wipe(block, key);
  }
}
