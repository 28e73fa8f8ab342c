package org.flexipq.zk;

import java.util.Arrays;

/**
 * What one party sees in one repetition. For the party that stays hidden, a verifier has only
 * {@link #output}, {@link #commitment} and {@link #unruh}.
 */
final class View {
  static final byte[] NONE = {};

  final int repetition;
  final int party;
  byte[] seed = NONE;
  byte[] input = NONE;

  /** The party's share of each AND gate's output. */
  byte[] transcript = NONE;

  byte[] output = NONE;
  byte[] commitment = NONE;
  byte[] unruh = NONE;

  View(int repetition, int party) {
    this.repetition = repetition;
    this.party = party;
  }

  /** Returns empty views for a whole proof, ordered by repetition and then by party. */
  static View[] all(ProofSystem system) {
    View[] views = new View[Parties.SHARES * system.repetitions];
    Arrays.setAll(views, i -> new View(i / Parties.SHARES, i % Parties.SHARES));
    return views;
  }
}
