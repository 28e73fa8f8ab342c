package org.flexipq.zk;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitOrder;

/**
 * Makes one proof. The constructor runs and commits to all repetitions, and {@link #respond}
 * answers the challenge.
 */
final class Prover {
  private final Claim claim;
  private final View[] views;
  private final byte[] salt;

  /**
   * The plain output of each AND gate, which is the XOR of the three transcripts in any repetition.
   * Party 2's transcripts can be recomputed from it, so they are not kept.
   */
  private byte[] andOutputs = View.NONE;

  /**
   * Runs all repetitions. The array {@code seeds} holds each view's seed and then the salt, and is
   * wiped.
   *
   * @throws IllegalArgumentException if the witness does not give the claim's output
   */
  Prover(Claim claim, byte[] witness, byte[] seeds) {
    this.claim = claim;
    views = View.all(claim.system());
    int size = claim.system().seedSize;
    for (int i = 0; i < views.length; i++) {
      views[i].seed = Bytes.slice(seeds, i * size, size);
    }
    salt = Bytes.slice(seeds, views.length * size, ProofSystem.SALT_SIZE);
    Secret.wipe(seeds);
    MpcSimulation.run(
        claim,
        salt,
        Parties.SHARES,
        this::view,
        t -> view(t, 2).input = sum(witness, view(t, 0).input, view(t, 1).input),
        this::finish);
  }

  /** Returns the hash whose digest is the challenge, ready for the message. */
  MessageDigest challengeHash() {
    return claim.challengeHash(views, salt);
  }

  /** Returns the proof for the challenge's digest, and wipes the prover's secrets. */
  byte[] respond(byte[] digest) {
    int[] challenges = claim.challenges(digest);
    ByteBuffer proof =
        ByteBuffer.allocate(
            claim.headSize() + IntStream.of(challenges).map(claim::responseSize).sum());
    proof
        .put(
            BitOrder.MSB_FIRST.pack(
                IntStream.of(challenges).map(Prover::withBitsSwapped).toArray(), 2))
        .put(salt);
    for (int t = 0; t < challenges.length; t++) {
      int e = challenges[t];
      View hidden = view(t, e + 2);
      View second = view(t, e + 1);
      proof.put(hidden.commitment).put(hidden.unruh);
      proof.put(
          second.party == 2
              ? sum(andOutputs, view(t, 0).transcript, view(t, 1).transcript)
              : second.transcript);
      proof.put(view(t, e).seed).put(second.seed).put(e == 0 ? View.NONE : view(t, 2).input);
    }
    wipe();
    return proof.array();
  }

  /** A proof stores the low bit of each challenge first. */
  static int withBitsSwapped(int challenge) {
    return (challenge >> 1) | ((challenge & 1) << 1);
  }

  static byte[] sum(byte[] a, byte[] b, byte[] c) {
    byte[] sum = a.clone();
    Words.xor(b, 0, sum, 0, sum.length);
    Words.xor(c, 0, sum, 0, sum.length);
    return sum;
  }

  private void finish(int t) {
    if (!Arrays.equals(
        claim.output(), sum(view(t, 0).output, view(t, 1).output, view(t, 2).output))) {
      wipe();
      throw new IllegalArgumentException("the secret inputs do not give the statement's output");
    }
    if (t == 0) {
      andOutputs = sum(view(t, 0).transcript, view(t, 1).transcript, view(t, 2).transcript);
    }
    Secret.wipe(view(t, 2).transcript);
    view(t, 2).transcript = View.NONE;
  }

  private void wipe() {
    Secret.wipe(andOutputs);
    for (View view : views) {
      Secret.wipe(view.seed, view.input, view.transcript);
    }
  }

  private View view(int repetition, int party) {
    return views[Parties.SHARES * repetition + party % Parties.SHARES];
  }
}
