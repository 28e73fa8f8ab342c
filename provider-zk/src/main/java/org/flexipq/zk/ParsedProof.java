package org.flexipq.zk;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flexipq.api.MessageDigest;
import org.flexipq.core.math.BitOrder;

/** A well-formed proof. It holds if the views that it opens hash to its own challenges. */
final class ParsedProof {
  private final Claim claim;
  private final int[] challenges;
  private final View[] views;
  private final byte[] salt;

  private ParsedProof(Claim claim, int[] challenges, byte[] salt) {
    this.claim = claim;
    this.challenges = challenges;
    this.salt = salt;
    views = View.all(claim.system());
  }

  /**
   * Gives nothing for a challenge of 3, any length but the exact one, or a padding bit that is set.
   */
  static Optional<ParsedProof> of(Claim claim, byte[] proof) {
    int count = claim.system().repetitions;
    if (proof.length < claim.headSize() || !BitStrings.isPadded(proof, 0, 2 * count)) {
      return Optional.empty();
    }
    int[] challenges =
        IntStream.of(BitOrder.MSB_FIRST.unpack(proof, 0, count, 2))
            .map(Prover::withBitsSwapped)
            .toArray();
    if (IntStream.of(challenges).anyMatch(e -> e == 3)
        || proof.length
            != claim.headSize() + IntStream.of(challenges).map(claim::responseSize).sum()) {
      return Optional.empty();
    }
    ByteBuffer in = ByteBuffer.wrap(proof).position(claim.headSize() - ProofSystem.SALT_SIZE);
    ParsedProof verification = new ParsedProof(claim, challenges, take(in, ProofSystem.SALT_SIZE));
    return IntStream.range(0, count).allMatch(t -> verification.read(t, in))
        ? Optional.of(verification)
        : Optional.empty();
  }

  /** Runs the opened parties, and returns the hash of the challenge, ready for the message. */
  MessageDigest challengeHash() {
    MpcSimulation.run(
        claim,
        salt,
        2,
        this::seated,
        t -> {},
        t -> {
          seated(t, 2).output =
              Prover.sum(claim.output(), seated(t, 0).output, seated(t, 1).output);
          seated(t, 0).transcript = View.NONE;
        });
    return claim.challengeHash(views, salt);
  }

  boolean accepts(byte[] digest) {
    return Arrays.equals(challenges, claim.challenges(digest));
  }

  private boolean read(int t, ByteBuffer in) {
    View hidden = seated(t, 2);
    hidden.commitment = take(in, claim.system().digestSize);
    hidden.unruh = take(in, claim.unruhSize(hidden.party));
    seated(t, 1).transcript = take(in, claim.transcriptSize());
    seated(t, 0).seed = take(in, claim.system().seedSize);
    seated(t, 1).seed = take(in, claim.system().seedSize);
    View last = views[Parties.SHARES * t + 2];
    last.input = take(in, challenges[t] == 0 ? 0 : claim.inputSize());
    return BitStrings.isPadded(seated(t, 1).transcript, 0, claim.computation().andGates())
        && (challenges[t] == 0
            || BitStrings.isPadded(last.input, 0, claim.computation().secretBits()));
  }

  /** Challenge e opens the parties e and e + 1. */
  private View seated(int repetition, int seat) {
    return views[Parties.SHARES * repetition + (challenges[repetition] + seat) % Parties.SHARES];
  }

  static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }
}
