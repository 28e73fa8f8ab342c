package org.flexipq.zk.code;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Objects;
import java.util.Optional;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.Bits;

/**
 * RFSB-509, from Bernstein, Lange, Peters and Schwabe, "Really fast syndrome-based hashing". Its
 * table is indexed by the message, so <b>hashing a secret leaks it</b> through the cache.
 */
final class Rfsb extends MessageDigest {
  private static final int WORDS = 8;
  private static final int STATE_SIZE = 64;
  private static final int BLOCK_SIZE = 48;

  /** For each byte, a polynomial modulo x^509 - 1, not reduced below x^512. */
  private static final long[] TABLE = table();

  /** The state, then the block that is being filled. */
  private final byte[] input = new byte[STATE_SIZE + BLOCK_SIZE];

  private final java.security.MessageDigest sha256 = HashFunction.rawJdk("SHA-256");
  private long length;

  static MessageDigest create() {
    return new Rfsb();
  }

  @Override
  public int getDigestLength() {
    return 32;
  }

  @Override
  public void update(byte[] message, int offset, int count) {
    Objects.checkFromIndexSize(offset, count, message.length);
    for (int done = 0, part; done < count; done += part) {
      int filled = (int) (length % BLOCK_SIZE);
      part = Math.min(count - done, BLOCK_SIZE - filled);
      System.arraycopy(message, offset + done, input, STATE_SIZE + filled, part);
      length += part;
      if (filled + part == BLOCK_SIZE) {
        compress();
      }
    }
  }

  @Override
  public byte[] digest() {
    int zeros = Math.floorMod(BLOCK_SIZE - Long.BYTES - length, BLOCK_SIZE);
    byte[] padding = new byte[zeros + Long.BYTES];
    Words.putLongLe(padding, zeros, length);
    update(padding);
    sha256.update(input, 0, STATE_SIZE);
    reset();
    return sha256.digest();
  }

  @Override
  public void reset() {
    Secret.wipe(input);
    length = 0;
  }

  @Override
  public MessageDigest copy() {
    Rfsb copy = new Rfsb();
    System.arraycopy(input, 0, copy.input, 0, input.length);
    copy.length = length;
    return copy;
  }

  @Override
  public Optional<SecurityLabel> label() {
    return Optional.of(
        new SecurityLabel(
            128, SecurityLabel.Status.LEGACY, "as claimed in 2011, and attacked since"));
  }

  /** Horner's rule in x^128. What passes x^512 comes back at x^3. */
  private void compress() {
    long[] sum = new long[WORDS];
    for (byte index : input) {
      int entry = WORDS * (index & 0xff);
      long low = sum[6];
      long high = sum[7];
      for (int i = WORDS - 1; i >= 2; i--) {
        sum[i] = sum[i - 2] ^ TABLE[entry + i];
      }
      sum[2] ^= high >>> 61;
      sum[1] = (high << 3) ^ (low >>> 61) ^ TABLE[entry + 1];
      sum[0] = (low << 3) ^ TABLE[entry];
    }
    sum[0] ^= sum[7] >>> 61;
    Bits.toBytes(Bits.truncate(sum, 509), input, 0, STATE_SIZE);
  }

  private static long[] table() {
    byte[] blocks = new byte[256 * STATE_SIZE];
    for (int block = 0; block < 4 * 256; block++) {
      blocks[16 * block] = (byte) (block % 4);
      blocks[16 * block + 1] = (byte) (block / 4);
    }
    try {
      var aes = JdkProviders.cipher("AES/ECB/NoPadding");
      aes.init(javax.crypto.Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"));
      return Bits.fromBytes(aes.doFinal(blocks), 0, blocks.length, 8 * blocks.length);
    } catch (GeneralSecurityException e) {
      throw new ProviderException("RFSB needs the JDK's AES", e);
    }
  }
}
