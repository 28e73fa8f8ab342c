package org.flexipq.zk;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import org.flexipq.api.internal.Bytes;

/**
 * The baseline: Giacomelli, Madsen and Orlandi, "ZKBoo: faster zero-knowledge for Boolean
 * circuits", with ZKB++'s gates, tapes and hashes. Input shares do not come from the seeds,
 * commitments have randomness of their own, and each repetition sends all outputs, all commitments
 * and two whole views.
 */
public final class ZkBoo {
  private static final int BLINDER_SIZE = 4;
  private static final int PARTIES = Parties.SHARES;

  private final Statement statement;
  private final Claim claim;
  private final int repetitions;

  /** Takes a system with Fiat and Shamir's transform. */
  public ZkBoo(ProofSystem system, Statement statement) {
    this.statement = statement;
    claim = statement.claim(system);
    repetitions = system.repetitions;
  }

  /** Returns the salt, all outputs and commitments, and the opened views. */
  public byte[] prove(byte[] message, SecureRandom random, byte[]... secretInputs) {
    byte[] witness = statement.witness(secretInputs);
    byte[] salt = draw(ProofSystem.SALT_SIZE, random);
    ByteBuffer coins =
        ByteBuffer.wrap(
            claim
                .system()
                .shake
                .newDigest(
                    PARTIES
                        * repetitions
                        * (claim.system().seedSize + witness.length + BLINDER_SIZE))
                .digest(draw(32, random)));
    View[] views = View.all(claim.system());
    byte[][] blinders = new byte[views.length][];
    for (int i = 0; i < views.length; i++) {
      views[i].seed = Bytes.take(coins, claim.system().seedSize);
      views[i].input =
          views[i].party == 2
              ? Prover.sum(witness, views[i - 2].input, views[i - 1].input)
              : BitStrings.truncate(
                  Bytes.take(coins, witness.length), claim.computation().secretBits());
      blinders[i] = Bytes.take(coins, BLINDER_SIZE);
    }
    MpcSimulation.run(
        claim, salt, PARTIES, (t, party) -> views[PARTIES * t + party], t -> {}, t -> {});
    ByteBuffer proof = ByteBuffer.allocate(size()).put(salt);
    for (int i = 0; i < views.length; i++) {
      views[i].commitment = blinded(views[i], blinders[i]);
      proof.put(views[i].output).put(views[i].commitment);
    }
    int[] challenges = claim.challenges(claim.challengeHash(views, salt).digest(message));
    for (int opened = 0; opened < 2 * repetitions; opened++) {
      int i = index(challenges, opened / 2, opened % 2);
      proof
          .put(views[i].seed)
          .put(blinders[i])
          .put(views[i].input)
          .put(views[i].transcript)
          .put(views[i].output);
    }
    return proof.array();
  }

  /** Checks the outputs' sum; and for each opened view, its output, commitment and transcript. */
  public boolean verify(byte[] message, byte[] proof) {
    if (proof.length != size()) {
      return false;
    }
    ByteBuffer in = ByteBuffer.wrap(proof);
    byte[] salt = Bytes.take(in, ProofSystem.SALT_SIZE);
    View[] sent = View.all(claim.system());
    boolean good = true;
    for (int i = 0; i < sent.length; i++) {
      sent[i].output = Bytes.take(in, claim.output().length);
      sent[i].commitment = Bytes.take(in, claim.system().digestSize);
      good &=
          sent[i].party != 2
              || Arrays.equals(
                  claim.output(),
                  Prover.sum(sent[i - 2].output, sent[i - 1].output, sent[i].output));
    }
    int[] challenges = claim.challenges(claim.challengeHash(sent, salt).digest(message));
    View[] views = View.all(claim.system());
    byte[][] blinders = new byte[views.length][];
    for (int opened = 0; opened < 2 * repetitions; opened++) {
      int i = index(challenges, opened / 2, opened % 2);
      views[i].seed = Bytes.take(in, claim.system().seedSize);
      blinders[i] = Bytes.take(in, BLINDER_SIZE);
      views[i].input = Bytes.take(in, claim.inputSize());
      sent[i].transcript = Bytes.take(in, claim.transcriptSize());
      views[i].transcript = sent[i].transcript.clone();
      good &= Arrays.equals(Bytes.take(in, claim.output().length), sent[i].output);
    }
    MpcSimulation.run(
        claim, salt, 2, (t, seat) -> views[index(challenges, t, seat)], t -> {}, t -> {});
    for (int opened = 0; opened < 2 * repetitions; opened++) {
      int i = index(challenges, opened / 2, opened % 2);
      good &=
          Arrays.equals(views[i].transcript, sent[i].transcript)
              && Arrays.equals(views[i].output, sent[i].output)
              && Arrays.equals(blinded(views[i], blinders[i]), sent[i].commitment);
    }
    return good;
  }

  private int size() {
    int view =
        claim.system().seedSize
            + BLINDER_SIZE
            + claim.inputSize()
            + claim.transcriptSize()
            + claim.output().length;
    return ProofSystem.SALT_SIZE
        + repetitions * (PARTIES * (claim.output().length + claim.system().digestSize) + 2 * view);
  }

  private byte[] blinded(View view, byte[] blinder) {
    return claim.system().hash(10).digest(Bytes.concat(blinder, view.commitment));
  }

  private static int index(int[] challenges, int repetition, int seat) {
    return PARTIES * repetition + (challenges[repetition] + seat) % PARTIES;
  }

  private static byte[] draw(int length, SecureRandom random) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
