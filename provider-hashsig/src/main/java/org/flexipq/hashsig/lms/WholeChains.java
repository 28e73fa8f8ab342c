package org.flexipq.hashsig.lms;

import static org.flexipq.hashsig.lms.TreeHash.VALUE_AT;

import org.flexipq.core.hash.HashChains;

/**
 * Walks all chains of several one-time keys from the seed to their public ends (RFC 8554, appendix
 * A and algorithm 1). That is nearly all the work in a tree. The chains are independent, so {@link
 * HashChains} can run them in lanes. A step's header is I || q || i || j. Not thread-safe.
 */
final class WholeChains {
  private final LmsParameters parameters;
  private final byte[] identifier;
  private final HashChains chains;

  WholeChains(TreeHash hash) {
    parameters = hash.parameters();
    identifier = hash.identifier();
    chains = new HashChains(parameters.family().function(), new byte[0], VALUE_AT, parameters.n());
  }

  /** Returns the p ends of each of {@code count} one-time keys, from number {@code first} on. */
  byte[] ends(byte[] seed, int first, int count) {
    byte[] derivation = new byte[VALUE_AT];
    derivation[TreeHash.J_AT] = (byte) TreeHash.DERIVATION;
    return chains.ends(seed, headers(first, count), derivation, parameters.chainEnd());
  }

  void wipe() {
    chains.wipe();
  }

  /** Returns the header of each chain's first step, in which j is 0. */
  private byte[] headers(int first, int count) {
    byte[] headers = new byte[count * parameters.p() * VALUE_AT];
    for (int q = first, at = 0; q < first + count; q++) {
      for (int i = 0; i < parameters.p(); i++, at += VALUE_AT) {
        System.arraycopy(identifier, 0, headers, at, identifier.length);
        TreeHash.putPrefix(headers, at, q, i);
      }
    }
    return headers;
  }
}
