package org.flexipq.zk;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.math.BitOrder;

/**
 * A well-formed proof, split into its views. It is valid if recomputing the opened views gives a
 * hash whose challenges are those in the proof.
 */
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
   * Parses a proof. Returns nothing if a challenge is 3, the length is not exact, or a padding bit
   * is set.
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
    ParsedProof parsed = new ParsedProof(claim, challenges, Bytes.take(in, ProofSystem.SALT_SIZE));
    return IntStream.range(0, count).allMatch(t -> parsed.read(t, in))
        ? Optional.of(parsed)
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
    hidden.commitment = Bytes.take(in, claim.system().digestSize);
    hidden.unruh = Bytes.take(in, claim.unruhSize(hidden.party));
    seated(t, 1).transcript = Bytes.take(in, claim.transcriptSize());
    seated(t, 0).seed = Bytes.take(in, claim.system().seedSize);
    seated(t, 1).seed = Bytes.take(in, claim.system().seedSize);
    View last = views[Parties.SHARES * t + 2];
    last.input = Bytes.take(in, challenges[t] == 0 ? 0 : claim.inputSize());
    return BitStrings.isPadded(seated(t, 1).transcript, 0, claim.computation().andGates())
        && (challenges[t] == 0
            || BitStrings.isPadded(last.input, 0, claim.computation().secretBits()));
  }

  /** Returns the view of party e + seat, for the repetition's challenge e. Seat 2 stays hidden. */
  private View seated(int repetition, int seat) {
    return views[Parties.SHARES * repetition + (challenges[repetition] + seat) % Parties.SHARES];
  }
}
