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
  /**
   * Reads the responses, and tells whether the commitments that they imply hash to the prover's
   * digests.
   */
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
    List<Protocol.PermutationShown> showing =
        openings.stream()
            .filter(Protocol.PermutationShown.class::isInstance)
            .map(Protocol.PermutationShown.class::cast)
            .toList();
    byte[][] keys =
        transcript.oracle.sortKeys(
            showing.stream().mapToInt(Protocol.PermutationShown::round).toArray(),
            showing.stream().map(Protocol.PermutationShown::a).toArray(byte[][]::new));
    List<Protocol.Rebuilt> rounds = new ArrayList<>();
    int next = 0;
    for (Protocol.Opening opening : openings) {
      rounds.add(
          opening instanceof Protocol.PermutationShown shown
              ? shown.rebuild().apply(new Permutation(transcript.protocol.set, keys[next++]))
              : ((Protocol.PermutationHidden) opening).rebuilt());
    }
    return rounds;
  }
}
