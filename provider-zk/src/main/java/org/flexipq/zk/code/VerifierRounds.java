package org.flexipq.zk.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The verifier's side of a batch of rounds: the prover's digests, and the challenges to each. With
 * three passes, the alphas are zeros and the second digest is empty.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record VerifierRounds(
    Transcript transcript,
    int firstRound,
    byte[] firstDigest,
    byte[] alphas,
    byte[] secondDigest,
    byte[] challenges) {
  /** Reads the responses, and tells whether they lead back to the digests. */
  boolean accepts(CanonicalReader in) throws CanonicalReader.Malformed {
    Protocol protocol = transcript.protocol;
    List<Protocol.Opening> openings = new ArrayList<>();
    for (int i = 0; i < challenges.length; i++) {
      openings.add(
          protocol.read(transcript.oracle, firstRound + i, alphas[i] & 0xff, challenges[i], in));
    }
    List<Protocol.Rebuilt> rounds = rebuild(openings);
    byte[] first =
        transcript.firstDigest(firstRound, rounds.stream().map(Protocol.Rebuilt::commitments));
    return Arrays.equals(firstDigest, first)
        && (!protocol.hasFivePasses()
            || Arrays.equals(
                secondDigest,
                transcript.secondDigest(
                    firstRound, first, rounds.stream().map(Protocol.Rebuilt::beta))));
  }

  private List<Protocol.Rebuilt> rebuild(List<Protocol.Opening> openings) {
    List<Protocol.Showing> showing =
        openings.stream()
            .filter(Protocol.Showing.class::isInstance)
            .map(Protocol.Showing.class::cast)
            .toList();
    byte[][] keys =
        transcript.oracle.sortKeys(
            showing.stream().mapToInt(Protocol.Showing::round).toArray(),
            showing.stream().map(Protocol.Showing::a).toArray(byte[][]::new));
    List<Protocol.Rebuilt> rounds = new ArrayList<>();
    int next = 0;
    for (Protocol.Opening opening : openings) {
      rounds.add(
          opening instanceof Protocol.Showing shown
              ? shown.rebuild().apply(new Permutation(transcript.protocol.set, keys[next++]))
              : ((Protocol.Hiding) opening).rebuilt());
    }
    return rounds;
  }
}
