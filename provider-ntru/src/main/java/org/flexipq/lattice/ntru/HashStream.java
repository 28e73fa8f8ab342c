package org.flexipq.lattice.ntru;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;

/** The stream H(Z || 0) || H(Z || 1) || ..., with big-endian counters of four bytes. */
final class HashStream {
  private HashStream() {}

  static int digestSize(String hash) {
    return HashFunction.rawJdk(hash).getDigestLength();
  }

  /** Returns the first {@code length} bytes of the stream for Z = H(input). */
  static byte[] of(String hash, byte[] input, int length) {
    return expand(hash, HashFunction.rawJdk(hash).digest(input), length);
  }

  /** Returns the first {@code length} bytes of the stream for Z, and wipes Z. */
  static byte[] expand(String hash, byte[] z, int length) {
    java.security.MessageDigest digest = HashFunction.rawJdk(hash);
    byte[] counted = Arrays.copyOf(z, z.length + 4);
    byte[] stream = new byte[length];
    for (int counter = 0, at = 0; at < length; counter++, at += z.length) {
      Words.putIntBe(counted, z.length, counter);
      byte[] block = digest.digest(counted);
      System.arraycopy(block, 0, stream, at, Math.min(block.length, length - at));
      Secret.wipe(block);
    }
    Secret.wipe(z, counted);
    return stream;
  }
}
