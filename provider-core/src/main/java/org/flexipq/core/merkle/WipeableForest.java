package org.flexipq.core.merkle;

/**
 * A forest that a {@link HypertreeKey} can own. The key never wipes it while it is in use, and
 * never uses it afterwards, so an implementation need not guard against either.
 *
 * @param <F> the implementing class
 */
public interface WipeableForest<F extends WipeableForest<F>> extends Forest {
  /** Returns an equal forest with its own copy of the secrets. */
  F copy();

  /** Overwrites the secrets. */
  void wipe();
}
