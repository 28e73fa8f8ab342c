package org.flexipq.cmss;

import java.security.DigestException;
import java.security.ProviderException;
import java.util.Arrays;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;
import org.flexipq.core.merkle.WinternitzDigits;

/**
 * Does all of CMSS's hashing: the PRNG, the one-time signature and tree nodes. A one-time key is t
 * values side by side. Digits are public. Not thread-safe.
 */
final class Winternitz {
  /**
   * The leaves that are computed together, so that no step of the PRNG waits for the one before.
   */
  private static final int TOGETHER = 4;

  private final java.security.MessageDigest digest;
  private final int variant;
  private final int n;
  private final int w;
  private final WinternitzDigits digits;
  private final int t;

  Winternitz(CmssParameters set) {
    digest = HashFunction.rawJdk(set.jdkHash());
    variant = set.variant();
    n = set.n();
    w = set.w();
    digits = set.digits();
    t = digits.count();
  }

  int variant() {
    return variant;
  }

  /** Writes x = H(state), and adds x + 1 to the state as little-endian numbers (algorithm 3.4). */
  void step(byte[] state, byte[] out, int offset) {
    hash(state, 0, n, out, offset);
    addOutput(state, out, offset);
  }

  /**
   * Adds x + 1 to the state, where x is at an offset in {@code out}. No branch depends on either.
   */
  private void addOutput(byte[] state, byte[] out, int offset) {
    long carry = 1;
    int i = 0;
    for (; i + Long.BYTES <= n; i += Long.BYTES) {
      long a = Words.getLongLe(state, i);
      long b = Words.getLongLe(out, offset + i);
      long sum = a + b + carry;
      Words.putLongLe(state, i, sum);
      carry = ((a & b) | ((a | b) & ~sum)) >>> 63;
    }
    if (i < n) {
      Words.putIntLe(
          state, i, Words.getIntLe(state, i) + Words.getIntLe(out, offset + i) + (int) carry);
    }
  }

  /** Writes the leaves of one-time seeds side by side (algorithm 3.5), and wipes the seeds. */
  void leaves(byte[][] seeds, byte[] out, int offset) {
    int size = t * n;
    byte[] chains = new byte[Math.min(seeds.length, TOGETHER) * size];
    for (int first = 0; first < seeds.length; first += TOGETHER) {
      int count = Math.min(TOGETHER, seeds.length - first);
      expand(Arrays.copyOfRange(seeds, first, first + count), chains, 0);
      for (int position = 1; position < 1 << w; position++) {
        for (int i = 0; i < count * t; i++) {
          hash(chains, i * n, n, chains, i * n);
        }
      }
      for (int i = 0; i < count; i++) {
        hash(chains, i * size, size, out, offset + (first + i) * n);
      }
    }
  }

  /** Signs a message's digest (algorithm 3.2), and wipes the seed. */
  byte[] sign(byte[] seed, byte[] messageDigest) {
    byte[] signature = new byte[t * n];
    sign(seed, messageDigest, signature, 0);
    return signature;
  }

  /** Writes the signature of a digest at an offset, and wipes the seed. */
  void sign(byte[] seed, byte[] messageDigest, byte[] out, int offset) {
    expand(new byte[][] {seed}, out, offset);
    advance(digits.of(messageDigest), out, offset);
  }

  /** Returns the leaf that a signature of a digest implies (algorithm 3.3). */
  byte[] leafFromSignature(byte[] signature, int offset, byte[] messageDigest) {
    int[] steps = digits.of(messageDigest);
    for (int i = 0; i < t; i++) {
      steps[i] = (1 << w) - 1 - steps[i];
    }
    byte[] values = Bytes.slice(signature, offset, t * n);
    advance(steps, values, 0);
    return hash(values);
  }

  /** Returns the root that a leaf implies with a path of {@code height} siblings. */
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

  /** Writes each seed's t secrets, and wipes the seeds. */
  private void expand(byte[][] seeds, byte[] out, int offset) {
    for (int chain = 0; chain < t; chain++) {
      for (int i = 0; i < seeds.length; i++) {
        hash(seeds[i], 0, n, out, offset + (i * t + chain) * n);
      }
      for (int i = 0; i < seeds.length; i++) {
        addOutput(seeds[i], out, offset + (i * t + chain) * n);
      }
    }
    Secret.wipe(seeds);
  }

  /**
   * Hashes each value i {@code steps[i]} times, in place. It takes one step in every chain before
   * the next step in any, so that no hash waits for the result of the one before.
   */
  private void advance(int[] steps, byte[] values, int offset) {
    int[] moving = new int[t];
    for (int done = 0; done < (1 << w) - 1; done++) {
      int count = 0;
      for (int i = 0; i < t; i++) {
        moving[count] = offset + i * n;
        count += (done - steps[i]) >>> 31;
      }
      for (int i = 0; i < count; i++) {
        hash(values, moving[i], n, values, moving[i]);
      }
    }
  }

  /** With a constant length, HotSpot copies the input with two moves, and not with a call. */
  private void hash(byte[] in, int from, int length, byte[] out, int to) {
    if (length == 32) {
      digest.update(in, from, 32);
    } else {
      digest.update(in, from, length);
    }
    try {
      digest.digest(out, to, n);
    } catch (DigestException e) {
      throw new ProviderException("the JDK's " + digest.getAlgorithm() + " failed", e);
    }
  }
}
