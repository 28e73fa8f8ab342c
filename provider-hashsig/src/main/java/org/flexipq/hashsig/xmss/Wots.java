package org.flexipq.hashsig.xmss;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.jspecify.annotations.Nullable;

/**
 * The one-time signature WOTS+ (RFC 8391, section 3.1). A key is {@code len} values side by side.
 * Digits are public: they decide how far each chain goes, and the signature gives them away.
 */
final class Wots {
  /**
   * Chain steps are planned ahead until there are this many. That is enough to fill the lanes, and
   * few enough for their keys and masks to stay in the processor's cache.
   */
  private static final int PLAN_AHEAD = 530;

  private final XmssParameters parameters;
  private final KeyedHashes hashes;
  private final int n;
  private final int len;
  private final int lastPosition;
  private @Nullable ChainLanes lanes;

  Wots(XmssParameters parameters, KeyedHashes hashes) {
    this.parameters = parameters;
    this.hashes = hashes;
    n = parameters.n();
    len = parameters.len();
    lastPosition = parameters.w() - 1;
  }

  /** Returns the public keys of {@code count} leaves (algorithm 4). */
  byte[] publicKeys(XmssSeeds seeds, Address address, int firstLeaf, int count) {
    byte[] values = secretKeys(seeds, address, firstLeaf, count);
    if (hashes.walksInLanes(count * len)) {
      lanes = lanes != null ? lanes : hashes.newChainLanes(len);
      lanes.walk(values, address, firstLeaf, lastPosition);
    } else {
      walk(values, address, firstLeaf, new int[count * len], ends(count * len));
    }
    return values;
  }

  /** Signs an n-byte digest (algorithm 5). */
  byte[] sign(XmssSeeds seeds, Address address, int leaf, byte[] digest) {
    byte[] values = secretKeys(seeds, address, leaf, 1);
    walk(values, address, leaf, new int[len], parameters.digits().of(digest));
    return values;
  }

  /** Turns a signature into the public key that it implies, in place (algorithm 6). */
  void recoverPublicKey(byte[] signature, Address address, int leaf, byte[] digest) {
    walk(signature, address, leaf, parameters.digits().of(digest), ends(len));
  }

  void wipe() {
    if (lanes != null) {
      lanes.wipe();
    }
  }

  /** Returns the start of every chain of {@code count} leaves. */
  byte[] secretKeys(XmssSeeds seeds, Address address, int firstLeaf, int count) {
    byte[] secretSeed = seeds.secretSeed();
    try {
      return switch (seeds.derivation()) {
        case SP_800_208 ->
            hashes.prfKeygen(
                secretSeed, seeds.publicSeed(), starts(address, firstLeaf, count, len));
        case CLASSIC -> expand(hashes.prf(secretSeed, starts(address, firstLeaf, count, 1)));
      };
    } finally {
      Secret.wipe(secretSeed);
    }
  }

  /** Returns the addresses of the first {@code chains} chains of each leaf. */
  private static byte[] starts(Address address, int firstLeaf, int count, int chains) {
    byte[] addresses = new byte[count * chains * Address.SIZE];
    for (int i = 0; i < count * chains; i++) {
      int leaf = firstLeaf + i / chains;
      address.write(addresses, i * Address.SIZE, Address.ONE_TIME_KEY, leaf, i % chains, 0, 0);
    }
    return addresses;
  }

  /** Expands each leaf's seed S into PRF(S, toByte(chain, 32)), and wipes the seeds. */
  private byte[] expand(byte[] leafSeeds) {
    int size = n + Address.SIZE;
    int chains = leafSeeds.length / n * len;
    byte[] inputs = new byte[chains * size];
    for (int i = 0; i < chains; i++) {
      System.arraycopy(leafSeeds, i / len * n, inputs, i * size, n);
      Words.putIntBe(inputs, (i + 1) * size - Integer.BYTES, i % len);
    }
    byte[] values = hashes.prf(inputs);
    Secret.wipe(leafSeeds, inputs);
    return values;
  }

  /** Takes each value i from position {@code from[i]} to {@code to[i]}, in place (algorithm 2). */
  private void walk(byte[] values, Address address, int firstLeaf, int[] from, int[] to) {
    byte[] results = new byte[values.length];
    int[][] moving = new int[lastPosition][];
    int plannedUpTo = 0;
    for (int position = 0; position < lastPosition; position++) {
      if (position == plannedUpTo) {
        for (int calls = 0; calls < PLAN_AHEAD && plannedUpTo < lastPosition; plannedUpTo++) {
          moving[plannedUpTo] = moving(from, to, plannedUpTo);
          plan(moving[plannedUpTo], address, firstLeaf, plannedUpTo);
          calls += moving[plannedUpTo].length;
        }
      }
      step(moving[position], values, results);
    }
    Secret.wipe(results);
  }

  /**
   * Returns the chains i with {@code from[i] <= position < to[i]}, which take a step from this
   * position. The test uses sign bits, because a branch on the digits would often be mispredicted.
   */
  private static int[] moving(int[] from, int[] to, int position) {
    int[] chains = new int[from.length];
    int count = 0;
    for (int i = 0; i < from.length; i++) {
      chains[count] = i;
      count += (~(position - from[i]) & (position - to[i])) >>> 31;
    }
    return Arrays.copyOf(chains, count);
  }

  private void plan(int[] chains, Address address, int firstLeaf, int position) {
    for (int i : chains) {
      hashes.plan(
          KeyedHashes.F, address, Address.ONE_TIME_KEY, firstLeaf + i / len, i % len, position);
    }
  }

  private void step(int[] chains, byte[] values, byte[] results) {
    for (int i : chains) {
      hashes.feed(KeyedHashes.F, values, i * n);
    }
    hashes.finish(KeyedHashes.F, results);
    for (int k = 0; k < chains.length; k++) {
      System.arraycopy(results, k * n, values, chains[k] * n, n);
    }
  }

  private int[] ends(int chains) {
    int[] positions = new int[chains];
    Arrays.fill(positions, lastPosition);
    return positions;
  }
}
