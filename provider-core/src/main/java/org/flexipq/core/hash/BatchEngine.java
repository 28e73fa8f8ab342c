package org.flexipq.core.hash;

/** One way to hash a {@link Batch}: in lanes, or one message at a time. */
interface BatchEngine {
  /** Writes the digest of each message, and no other byte of the output array. */
  void hash(Batch batch);

  /** Overwrites whatever is left of past inputs and outputs. */
  void wipe();
}
