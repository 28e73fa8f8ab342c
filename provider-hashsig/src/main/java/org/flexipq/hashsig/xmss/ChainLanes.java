package org.flexipq.hashsig.xmss;

/**
 * Walks whole WOTS+ chains, one in each lane. These are nine tenths of a key's hashing, and here
 * their values stay in lanes from the first step to the last.
 */
interface ChainLanes {
  /** Takes the chains of consecutive leaves from position 0 through {@code steps}, in place. */
  void walk(byte[] values, Address address, int firstLeaf, int steps);

  void wipe();
}
