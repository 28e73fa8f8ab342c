package org.flexipq.cmss;

import org.flexipq.api.internal.Secret;

/**
 * The one-time seeds of a key, from subtree i and its leaf j on. The main chain starts at leaf i +
 * 1, as leaf i has signed. Thread-safe.
 */
final class OneTimeSeeds {
  /** How the seeds follow from each other. No verifier can tell. */
  enum Chaining {
    /**
     * Each step of the main chain starts a chain of its own, which gives a main leaf's seed and
     * then those of its subtree. So any seed is at most 2^(h+1) steps off.
     */
    TWO_LEVELS,
    /** One chain for main leaves, and one through all subtrees, which skips a step after each. */
    FLEXIPROVIDER
  }

  private final CmssParameters set;
  private final Chaining chaining;
  private final SeedChain main;
  private final SeedChain sub;
  private boolean destroyed;

  /** Takes the two states over. */
  OneTimeSeeds(
      CmssParameters set, Chaining chaining, long index, byte[] mainState, byte[] subState) {
    this.set = set;
    this.chaining = chaining;
    main = new SeedChain(set.subtreeOf(index) + 1L, mainState);
    sub = new SeedChain(position(set.subtreeOf(index), set.leafOf(index)), subState);
  }

  private OneTimeSeeds(OneTimeSeeds original) {
    set = original.set;
    chaining = original.chaining;
    main = original.main.copy();
    sub = original.sub.copy();
    destroyed = original.destroyed;
  }

  Chaining chaining() {
    return chaining;
  }

  /** Returns the seeds of {@code count} main leaves, for the caller to wipe. */
  byte[][] ofMainLeaves(int first, int count, Winternitz prng) {
    byte[][] seeds = outputs(mainState(first, prng), count, prng);
    for (int i = 0; chaining == Chaining.TWO_LEVELS && i < count; i++) {
      seeds[i] = outputs(seeds[i], 1, prng)[0];
    }
    return seeds;
  }

  /** Returns the seeds of {@code count} leaves of a subtree, for the caller to wipe. */
  byte[][] ofLeaves(int subtree, int first, int count, Winternitz prng) {
    return outputs(subState(subtree, first, prng), count, prng);
  }

  /** Returns the state whose next step serves a main leaf, for the caller to wipe. */
  synchronized byte[] mainState(int leaf, Winternitz prng) {
    requireAlive();
    return main.stateAt(leaf, prng);
  }

  /** Returns the state whose next step serves a subtree's leaf, for the caller to wipe. */
  synchronized byte[] subState(int subtree, int leaf, Winternitz prng) {
    requireAlive();
    long start = position(subtree, 0);
    if (chaining == Chaining.TWO_LEVELS && sub.closest(start + leaf) < start) {
      byte[] state = outputs(mainState(subtree, prng), 1, prng)[0];
      byte[] mainSeed = new byte[state.length];
      prng.step(state, mainSeed, 0);
      Secret.wipe(mainSeed);
      sub.remember(start, state);
    }
    return sub.stateAt(start + leaf, prng);
  }

  /** Returns seeds that are destroyed separately; destroyed ones, if these are. */
  synchronized OneTimeSeeds copy() {
    return new OneTimeSeeds(this);
  }

  synchronized void destroy() {
    destroyed = true;
    main.wipe();
    sub.wipe();
  }

  synchronized boolean isDestroyed() {
    return destroyed;
  }

  private long position(int subtree, int leaf) {
    return subtree * ((1L << set.height()) + 1) + leaf;
  }

  private void requireAlive() {
    if (destroyed) {
      throw new IllegalStateException("the key has been destroyed");
    }
  }

  /** Returns the next outputs of a state, and wipes it. */
  private static byte[][] outputs(byte[] state, int count, Winternitz prng) {
    byte[][] outputs = new byte[count][state.length];
    for (byte[] output : outputs) {
      prng.step(state, output, 0);
    }
    Secret.wipe(state);
    return outputs;
  }
}
