package org.flexipq.cmss;

import java.security.DigestException;
import java.security.ProviderException;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;

/**
 * All of CMSS's hashing: the PRNG, the one-time signature and tree nodes. A one-time key is t
 * values side by side. Digits are public. Not thread-safe.
 */
final class Winternitz implements AutoCloseable {
  private final java.security.MessageDigest digest;
  private final int variant;
  private final int n;
  private final int w;
  private final int t1;
  private final int t;
  private final byte[] values;

  Winternitz(CmssParameters set) {
    digest = HashFunction.rawJdk(set.jdkHash());
    variant = set.variant();
    n = set.n();
    w = set.w();
    t1 = set.t1();
    t = set.t();
    values = new byte[t * n];
  }

  int variant() {
    return variant;
  }

  /** Writes x = H(state), and adds x + 1 to the state as little-endian numbers (algorithm 3.4). */
  void step(byte[] state, byte[] out, int offset) {
    hash(state, 0, n, out, offset);
    long carry = 1;
    for (int i = 0; i < n; i += Integer.BYTES) {
      carry +=
          Integer.toUnsignedLong(Words.getIntLe(state, i))
              + Integer.toUnsignedLong(Words.getIntLe(out, offset + i));
      Words.putIntLe(state, i, (int) carry);
      carry >>>= Integer.SIZE;
    }
  }

  /** Writes the leaf of a one-time seed (algorithm 3.5), and spoils the seed. */
  void leaf(byte[] seed, byte[] out, int offset) {
    expand(seed);
    for (int position = 1; position < 1 << w; position++) {
      for (int i = 0; i < t; i++) {
        hash(values, i * n, n, values, i * n);
      }
    }
    hash(values, 0, values.length, out, offset);
  }

  /** Signs a message's digest (algorithm 3.2), and spoils the seed. */
  byte[] sign(byte[] seed, byte[] messageDigest) {
    expand(seed);
    advance(digits(messageDigest));
    return values.clone();
  }

  /** Returns the leaf that a signature of a digest implies (algorithm 3.3). */
  byte[] leafFromSignature(byte[] signature, int offset, byte[] messageDigest) {
    System.arraycopy(signature, offset, values, 0, values.length);
    int[] steps = digits(messageDigest);
    for (int i = 0; i < t; i++) {
      steps[i] = (1 << w) - 1 - steps[i];
    }
    advance(steps);
    return hash(values);
  }

  /** Takes a leaf up a path of {@code height} siblings. */
  byte[] climb(byte[] leaf, int number, byte[] path, int offset, int height) {
    byte[] node = leaf.clone();
    byte[] pair = new byte[2 * n];
    for (int z = 0; z < height; z++) {
      int side = number >> z & 1;
      System.arraycopy(node, 0, pair, side * n, n);
      System.arraycopy(path, offset + z * n, pair, (1 - side) * n, n);
      hash(pair, 0, pair.length, node, 0);
    }
    return node;
  }

  byte[] parents(byte[] children) {
    byte[] parents = new byte[children.length / 2];
    for (int at = 0; at < parents.length; at += n) {
      hash(children, 2 * at, 2 * n, parents, at);
    }
    return parents;
  }

  byte[] hash(byte[] message) {
    return digest.digest(message);
  }

  @Override
  public void close() {
    Secret.wipe(values);
  }

  private void expand(byte[] seed) {
    for (int i = 0; i < t; i++) {
      step(seed, values, i * n);
    }
    Secret.wipe(seed);
  }

  /** Goes across the chains, not along them, so that no hash waits for the one before. */
  private void advance(int[] steps) {
    int[] moving = new int[t];
    for (int done = 0; done < (1 << w) - 1; done++) {
      int count = 0;
      for (int i = 0; i < t; i++) {
        moving[count] = i * n;
        count += (done - steps[i]) >>> 31;
      }
      for (int i = 0; i < count; i++) {
        hash(values, moving[i], n, values, moving[i]);
      }
    }
  }

  /** Returns the digits of a big-endian number, the first perhaps short, then of their checksum. */
  private int[] digits(byte[] number) {
    int[] digits = new int[t];
    int mask = (1 << w) - 1;
    int checksum = 0;
    for (int i = t1 - 1, bit = 0; i >= 0; i--, bit += w) {
      int at = n - 1 - bit / 8;
      int window = (number[at] & 0xff) | (at > 0 ? (number[at - 1] & 0xff) << 8 : 0);
      digits[i] = window >> (bit % 8) & mask;
      checksum += (1 << w) - digits[i];
    }
    for (int i = t - 1; i >= t1; i--, checksum >>= w) {
      digits[i] = checksum & mask;
    }
    return digits;
  }

  private void hash(byte[] in, int from, int length, byte[] out, int to) {
    digest.update(in, from, length);
    try {
      digest.digest(out, to, n);
    } catch (DigestException e) {
      throw new ProviderException("the JDK's " + digest.getAlgorithm() + " failed", e);
    }
  }
}
