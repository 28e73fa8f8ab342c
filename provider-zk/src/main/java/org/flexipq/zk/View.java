package org.flexipq.zk;

import java.util.Arrays;

/**
 * What one party sees in one repetition. A verifier has only the last three parts of a hidden one.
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

  /** Returns all of a proof's, by repetition and then by party. */
  static View[] all(ProofSystem system) {
    View[] views = new View[Parties.SHARES * system.repetitions];
    Arrays.setAll(views, i -> new View(i / Parties.SHARES, i % Parties.SHARES));
    return views;
  }
}
