package org.flexipq.core.hash;

/** One way to hash a {@link Batch}. */
interface BatchEngine {
  void hash(Batch batch);

  /** Overwrites whatever is left of past inputs and outputs. */
  void wipe();
}
