package org.flexipq.core.fips;

import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.KeySet;

/**
 * A parameter set that has a twin, with the same mathematics and another OID. The keys of the pure
 * one may sign messages and digests. The keys of the pre-hash one sign digests of one function.
 */
public interface FipsSet extends KeySet {
  /** Tells which of the twins this is. */
  boolean isPreHash();

  FipsSet twin();

  /** Returns the function that the pre-hash twin names. It is the default for both. */
  PreHash preHash();

  /** As in Bouncy Castle, the two families take each other's sets. */
  @Override
  default boolean isTakenBy(Scheme scheme) {
    boolean isOfFamily =
        algorithm().equals(scheme.name()) || twin().algorithm().equals(scheme.name());
    return isOfFamily && scheme.allows(this);
  }
}
