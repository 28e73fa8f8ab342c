package org.flexipq.core.hash;

/** Walks {@link HashChains} in lanes, with one kind of hash function. */
interface ChainEngine {
  /** Does what {@link HashChains#ends} says. */
  byte[] ends(byte[] seed, byte[] headers, byte[] mask, int steps);

  /** Overwrites whatever is left of the seed and of the values before the ends. */
  void wipe();
}
