package org.flexipq.api.state;

import java.io.IOException;
import java.util.Set;

/** What FlexiPQ's own stores can do beyond the two methods that every store has. */
interface BuiltInStore extends StateStore {
  /** Returns the keys that have a record. This needs only read access. */
  Set<String> fingerprints() throws IOException;

  Journal journal();
}
