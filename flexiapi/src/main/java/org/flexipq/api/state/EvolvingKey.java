package org.flexipq.api.state;

import java.security.SignatureException;
import java.util.concurrent.CancellationException;
import org.flexipq.api.Progress;

/** A {@link StatefulKey} that can forget the secrets of the indices that it has spent. */
public interface EvolvingKey {
  /**
   * Returns the key from its next index on. Whoever steals the result cannot sign at an earlier
   * index, provided that this key and every older copy are destroyed. The counter stays as it is.
   *
   * @throws KeyExhaustedException if there is no next index in this store
   * @throws CancellationException if the thread is interrupted; it stays interrupted
   */
  StatefulKey evolve(Progress progress) throws SignatureException;
}
