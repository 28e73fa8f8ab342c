package org.flexipq.cmss;

import java.util.LinkedHashMap;
import java.util.Map;
import org.flexipq.api.internal.Secret;

/**
 * The states of the PRNG from one position on. It runs one way only, so it remembers a few recent
 * positions to go on from. Its {@link OneTimeSeeds} is its lock.
 */
final class SeedChain {
  /** Enough for the signer, the trees on their way, and each job of a logarithmic traversal. */
  private static final int CURSORS = 32;

  /** A cursor this close behind is taken to be the same reader's, and is moved. */
  private static final int NEAR = 256;

  private final long origin;
  private final byte[] originState;

  /** In the order of their last use. */
  private final Map<Long, byte[]> cursors = new LinkedHashMap<>();

  /** Takes the state over. */
  SeedChain(long origin, byte[] state) {
    this.origin = origin;
    originState = state;
  }

  /** Returns the closest position, at or before this one, whose state is at hand. */
  long closest(long position) {
    if (position < origin) {
      throw new IllegalStateException("the key no longer holds that seed");
    }
    long closest = origin;
    for (long known : cursors.keySet()) {
      closest = known <= position ? Math.max(closest, known) : closest;
    }
    return closest;
  }

  /** Returns the state at a position, for the caller to wipe. */
  byte[] stateAt(long position, Winternitz prng) {
    long from = closest(position);
    byte[] state = cursors.getOrDefault(from, originState).clone();
    byte[] discarded = new byte[state.length];
    for (long at = from; at < position; at++) {
      prng.step(state, discarded, 0);
    }
    Secret.wipe(discarded);
    if (position - from <= NEAR) {
      forget(from);
    }
    remember(position, state.clone());
    return state;
  }

  /** Takes a state over. */
  void remember(long position, byte[] state) {
    if (cursors.size() == CURSORS) {
      forget(cursors.keySet().iterator().next());
    }
    cursors.put(position, state);
  }

  SeedChain copy() {
    return new SeedChain(origin, originState.clone());
  }

  void wipe() {
    Secret.wipe(originState);
    cursors.values().forEach(Secret::wipe);
    cursors.clear();
  }

  private void forget(long position) {
    byte[] state = cursors.remove(position);
    if (state != null) {
      Secret.wipe(state);
    }
  }
}
