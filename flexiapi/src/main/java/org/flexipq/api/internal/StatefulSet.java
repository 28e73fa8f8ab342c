package org.flexipq.api.internal;

import org.flexipq.api.ParameterSet;

/** A parameter set whose keys make a fixed number of signatures. */
public interface StatefulSet extends ParameterSet {
  /** Returns the number of signatures that a new key of this set makes. */
  long capacity();
}
