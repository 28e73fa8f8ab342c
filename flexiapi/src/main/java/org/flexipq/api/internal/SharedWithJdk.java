package org.flexipq.api.internal;

import org.flexipq.api.ParameterSet;

/**
 * A parameter set that recent JDKs have too. A program that was written for the JDK's provider may
 * get FlexiPQ's in its place, so the bridge gives the keys of such a set as the JDK would.
 */
public interface SharedWithJdk extends ParameterSet {
  /** Returns the name of the JDK's property that chooses the form of private keys. */
  String encodingProperty();
}
