package org.flexipq.cmss;

import java.util.LinkedHashMap;
import java.util.Map;
import org.flexipq.api.internal.Secret;

/**
 * Gives the states of the PRNG from one position on. The PRNG only runs forwards, so this class
 * remembers the states at a few recent positions, called cursors, and goes on from the closest. Not
 * thread-safe: the {@link OneTimeSeeds} that owns it holds a lock during each call.
 */
final class SeedChain {
  /**
   * This many cursors serve the signer, the trees that are being built ahead, and each job of a
   * logarithmic traversal.
   */
  private static final int CURSORS = 32;

  /**
   * A cursor at most this far behind probably belongs to the same reader, so it is moved and not
   * copied.
   */
  private static final int NEAR = 256;

  private final long origin;
  private final byte[] originState;

  /** The states by their positions, with the least recently used first. */
  private final Map<Long, byte[]> cursors = new LinkedHashMap<>();

  /** Keeps the array, and wipes it in {@link #wipe}. The caller must not use it again. */
  SeedChain(long origin, byte[] state) {
    this.origin = origin;
    originState = state;
  }

  /** Returns the closest position, at or before this one, whose state is known. */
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

  /**
   * Keeps the array as a cursor, and wipes it when it is dropped. The caller must not use it again.
   */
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
