package org.flexipq.cmss;

import org.flexipq.api.internal.Secret;

/**
 * Gives the one-time seeds of a key, from leaf j of subtree i on. The seeds of the main tree start
 * at leaf i + 1, because leaf i has already signed its subtree. Thread-safe.
 */
final class OneTimeSeeds {
  /** The ways in which the seeds follow from each other. No verifier can tell them apart. */
  enum Chaining {
    /**
     * Each step of the main chain starts a chain of its own, which gives a main leaf's seed and
     * then those of its subtree. So any seed is at most 2^(h+1) steps away.
     */
    TWO_LEVELS,
    /**
     * One chain gives the seeds of the main leaves. A second runs through all subtrees, and skips
     * one step after each.
     */
    FLEXIPROVIDER
  }

  private final CmssParameters set;
  private final Chaining chaining;
  private final SeedChain main;
  private final SeedChain sub;

  /**
   * Keeps the arrays of the two states, and wipes them in {@link #wipe}. The caller must not use
   * them again.
   */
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
    return main.stateAt(leaf, prng);
  }

  /** Returns the state whose next step serves a subtree's leaf, for the caller to wipe. */
  synchronized byte[] subState(int subtree, int leaf, Winternitz prng) {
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

  /**
   * Returns the main chain's state and then the subtree's, as a key that starts at {@code index}
   * holds them. The caller must wipe them.
   */
  byte[][] statesAt(long index) {
    Winternitz prng = new Winternitz(set);
    int subtree = set.subtreeOf(index);
    return new byte[][] {mainState(subtree + 1, prng), subState(subtree, set.leafOf(index), prng)};
  }

  /** Returns equal seeds that are wiped separately. */
  synchronized OneTimeSeeds copy() {
    return new OneTimeSeeds(this);
  }

  synchronized void wipe() {
    main.wipe();
    sub.wipe();
  }

  /**
   * Returns a leaf's position in the chain through all subtrees, where each takes 2^h + 1 steps.
   */
  private long position(int subtree, int leaf) {
    return subtree * ((1L << set.height()) + 1) + leaf;
  }

  /** Returns the next outputs of the PRNG from a state, and wipes the state. */
  private static byte[][] outputs(byte[] state, int count, Winternitz prng) {
    byte[][] outputs = new byte[count][state.length];
    for (byte[] output : outputs) {
      prng.step(state, output, 0);
    }
    Secret.wipe(state);
    return outputs;
  }
}
