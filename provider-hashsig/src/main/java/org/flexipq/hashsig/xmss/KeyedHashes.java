package org.flexipq.hashsig.xmss;

import java.math.BigInteger;
import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Batch;
import org.flexipq.core.hash.BatchHasher;
import org.flexipq.core.hash.Words;

/**
 * The functions F, H, H_msg, PRF and PRF_keygen (RFC 8391, section 5.1; SP 800-208, section 5), in
 * batches. Not thread-safe.
 *
 * <p>A call of F or H needs a key and masks, which depend on its address alone. So callers {@link
 * #plan} many calls ahead, even ones that depend on each other, and all their keys and masks come
 * from one batch. Then they {@link #feed} the calls in the same order, and {@link #finish} those
 * fed whenever they need the results.
 */
final class KeyedHashes {
  /** F takes one value, and H two. */
  static final int F = 1;

  static final int H = 2;

  private static final int DOMAIN_F = 0;
  private static final int DOMAIN_H_MSG = 2;
  private static final int DOMAIN_PRF = 3;
  private static final int DOMAIN_PRF_KEYGEN = 4;

  private final XmssHash hash;
  private final int n;
  private final BatchHasher hasher;
  private final byte[] publicPrf;

  /** For each planned call, its key and then its masks. Feeding XORs the values into the masks. */
  private byte[] calls = new byte[0];

  private byte[] addresses = new byte[1280 * Address.SIZE];
  private int planned;
  private int fed;
  private int finished;

  KeyedHashes(XmssHash hash, byte[] publicSeed) {
    this.hash = hash;
    n = hash.n();
    hasher = new BatchHasher(hash.function());
    publicPrf = Bytes.concat(domain(DOMAIN_PRF), publicSeed);
  }

  /** Plans one call of {@link #F} or {@link #H}. All that were planned before must be finished. */
  void plan(int function, Address address, int type, int a, int b, int c) {
    if ((planned + 1 + function) * Address.SIZE > addresses.length) {
      addresses = Arrays.copyOf(addresses, 2 * addresses.length);
    }
    for (int keyAndMask = 0; keyAndMask <= function; keyAndMask++) {
      address.write(addresses, planned++ * Address.SIZE, type, a, b, c, keyAndMask);
    }
  }

  /** Gives the next planned call its one or two adjacent values. */
  void feed(int function, byte[] values, int offset) {
    if (planned > 0) {
      deriveKeysAndMasks();
    }
    Words.xor(values, offset, calls, fed + n, function * n);
    fed += (1 + function) * n;
  }

  /** Writes the results of the calls that have been fed, one after another. */
  void finish(int function, byte[] out) {
    int size = (1 + function) * n;
    int count = (fed - finished) / size;
    hasher.hash(new Batch(domain(function - 1), calls, finished, size, count, out, 0, n));
    finished = fed;
  }

  /** Returns PRF(key, m) for each 32-byte m. */
  byte[] prf(byte[] key, byte[] messages) {
    return keyed(Bytes.concat(domain(DOMAIN_PRF), key), messages, Address.SIZE);
  }

  /** Returns PRF(key, m) for each key and 32-byte m that lie side by side. */
  byte[] prf(byte[] keysAndMessages) {
    return keyed(domain(DOMAIN_PRF), keysAndMessages, n + Address.SIZE);
  }

  /** Returns PRF_keygen(SK_SEED, PUB_SEED || address) for each address. */
  byte[] prfKeygen(byte[] secretSeed, byte[] publicSeed, byte[] addresses) {
    byte[] prefix = Bytes.concat(domain(DOMAIN_PRF_KEYGEN), secretSeed, publicSeed);
    return keyed(prefix, addresses, Address.SIZE);
  }

  /** Returns H_msg with its key absorbed, ready for the message. Only its first n bytes count. */
  MessageDigest messageHash(byte[] r, byte[] root, long index) {
    MessageDigest digest = hash.function().newDigest(n);
    digest.update(Bytes.concat(domain(DOMAIN_H_MSG), r, root, toByte(index, n)));
    return digest;
  }

  /** Tells whether {@link #newChainLanes} is the faster way to walk so many whole chains. */
  boolean walksInLanes(int chains) {
    return (hash == XmssHash.SHA2_256 || hash.function().isShake()) && hasher.usesLanes(chains);
  }

  /** Returns the lanes for keys of {@code len} chains, if {@link #walksInLanes} allows them. */
  ChainLanes newChainLanes(int len) {
    return hash.function().isShake()
        ? new ShakeChainLanes(hash, publicPrf, domain(DOMAIN_F), len)
        : new Sha256ChainLanes(publicPrf, len);
  }

  void wipe() {
    Secret.wipe(calls);
    hasher.wipe();
  }

  /** Returns a number as big-endian bytes (RFC 8391, section 2.4). */
  static byte[] toByte(long number, int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < Math.min(length, Long.BYTES); i++) {
      bytes[length - 1 - i] = (byte) (number >>> (8 * i));
    }
    return bytes;
  }

  /** Reads what {@link #toByte} wrote, of up to 8 bytes. */
  static long fromByte(byte[] bytes, int offset, int length) {
    return new BigInteger(1, bytes, offset, length).longValue();
  }

  private void deriveKeysAndMasks() {
    if (calls.length < planned * n) {
      Secret.wipe(calls);
      calls = new byte[addresses.length / Address.SIZE * n];
    }
    hasher.hash(new Batch(publicPrf, addresses, 0, Address.SIZE, planned, calls, 0, n));
    planned = 0;
    fed = 0;
    finished = 0;
  }

  private byte[] keyed(byte[] prefix, byte[] messages, int size) {
    int count = messages.length / size;
    byte[] out = new byte[count * n];
    hasher.hash(new Batch(prefix, messages, 0, size, count, out, 0, n));
    Secret.wipe(prefix);
    return out;
  }

  private byte[] domain(int number) {
    return toByte(number, hash.padding());
  }
}
