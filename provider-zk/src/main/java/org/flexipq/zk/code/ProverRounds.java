package org.flexipq.zk.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/**
 * The prover's side of a run, one batch of rounds at a time: {@link #commit}, perhaps {@link
 * #scale}, then {@link #respond}, which wipes the batch.
 */
final class ProverRounds implements AutoCloseable {
  final Transcript transcript;
  private final Witness witness;
  private final byte[] masterSeed;
  private final int total;

  /** All rounds are prepared at once, as that costs little more than one. */
  private final Deque<Protocol.Round> prepared = new ArrayDeque<>();

  private final List<Protocol.Round> batch = new ArrayList<>();
  private byte[] firstDigest = new byte[0];
  private int answered;
  private int draws;

  /**
   * Keeps the witness, and wipes it when this is closed. The caller must not use it again.
   *
   * @param randomness the salt, and then the seed from which every round's theta is derived. It is
   *     wiped.
   */
  ProverRounds(Protocol protocol, Witness witness, byte[] subject, byte[] randomness, int total) {
    int size = protocol.set.digestSize;
    transcript = new Transcript(protocol, Bytes.slice(randomness, 0, size), subject);
    masterSeed = Bytes.slice(randomness, size, size);
    Secret.wipe(randomness);
    this.witness = witness;
    this.total = total;
  }

  /**
   * Starts a run whose randomness is hashed from the raw private key, the fresh bytes and the
   * subject. Wipes the key and the fresh bytes.
   */
  static ProverRounds of(
      Protocol protocol, byte[] privateKey, byte[] subject, byte[] fresh, int total) {
    CodeParameters set = protocol.set;
    byte[] randomness =
        new RandomOracle(set, new byte[0])
            .expand(RandomOracle.Use.RANDOMNESS, 0, 2 * set.digestSize, privateKey, fresh, subject);
    ProverRounds rounds =
        new ProverRounds(protocol, Witness.of(set, privateKey), subject, randomness, total);
    Secret.wipe(privateKey, fresh);
    return rounds;
  }

  boolean isComplete() {
    return answered == total;
  }

  /** Returns the digest of the next rounds' commitments. */
  byte[] commit(int count) {
    if (answered == 0) {

      try (ProverRandomness choices =
          new ProverRandomness(transcript.oracle, total, this::randomBytes)) {
        prepared.addAll(transcript.protocol.commit(transcript.oracle, witness, choices));
      }
    }
    while (batch.size() < count) {
      batch.add(prepared.remove());
    }
    firstDigest = transcript.firstDigest(answered, batch.stream().map(Protocol.Round::commitments));
    return firstDigest;
  }

  /** Returns the digest of the betas. */
  byte[] scale(byte[] alphas) {
    return transcript.secondDigest(
        answered,
        firstDigest,
        IntStream.range(0, batch.size()).mapToObj(i -> batch.get(i).scale(alphas[i] & 0xff)));
  }

  byte[] respond(byte[] challenges) {
    byte[][] responses = new byte[batch.size()][];
    Arrays.setAll(responses, i -> batch.get(i).respond(challenges[i]));
    answered += batch.size();
    batch.forEach(Protocol.Round::wipe);
    batch.clear();
    return Bytes.concat(responses);
  }

  @Override
  public void close() {
    batch.forEach(Protocol.Round::wipe);
    prepared.forEach(Protocol.Round::wipe);
    witness.close();
    Secret.wipe(masterSeed);
  }

  private byte[] randomBytes(int length) {
    return transcript.oracle.expand(RandomOracle.Use.THETA, draws++, length, masterSeed);
  }
}
