package org.flexipq.zk;

import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;

/**
 * What a proof shows: that its maker knows secret bits on which a computation gives this output.
 *
 * @param picnic whether hash inputs follow Picnic's specification, which has numbers of two bytes
 *     in place of four, and fewer labels
 * @param binding the bytes that stand for this claim in the challenge's hash
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Claim(
    ProofSystem system,
    boolean picnic,
    Computation computation,
    byte[] publicInput,
    byte[] output,
    byte[] binding) {
  static Claim general(
      ProofSystem system, Computation computation, byte[] publicInput, byte[] output) {
    byte[] kind = {(byte) system.level, (byte) (system.unruh ? 1 : 0)};
    byte[] binding =
        system
            .hash(7)
            .digest(Bytes.concat(kind, computation.identity(system), publicInput, output));
    return new Claim(system, false, computation, publicInput, output, binding);
  }

  static Claim picnic(ProofSystem system, Computation cipher, byte[] plaintext, byte[] ciphertext) {
    return new Claim(
        system, true, cipher, plaintext, ciphertext, Bytes.concat(ciphertext, plaintext));
  }

  /**
   * Returns a proof. Its seeds and salt are hashed from the witness and from fresh random bytes.
   * Without those bytes, anyone could test a guess of the witness against the salt.
   */
  byte[] prove(byte[] witness, byte[] message, SecureRandom random) {
    byte[] fresh = new byte[system.digestSize];
    random.nextBytes(fresh);
    MessageDigest seeds = system.seedHash();
    for (byte[] part : List.of(new byte[] {8}, fresh, witness, binding, message)) {
      seeds.update(part);
    }
    Secret.wipe(fresh);
    Prover prover = new Prover(this, witness, seeds.digest());
    return prover.respond(prover.challengeHash().digest(message));
  }

  boolean verify(byte[] message, byte[] proof) {
    return ParsedProof.of(this, proof)
        .filter(check -> check.accepts(check.challengeHash().digest(message)))
        .isPresent();
  }

  int inputSize() {
    return BitStrings.size(computation.secretBits());
  }

  int transcriptSize() {
    return BitStrings.size(computation.andGates());
  }

  /**
   * Returns the size of a party's value in Unruh's transform, which is that of the view it commits
   * to.
   */
  int unruhSize(int party) {
    return system.unruh ? system.seedSize + transcriptSize() + (party == 2 ? inputSize() : 0) : 0;
  }

  /** Returns the bytes that a repetition sends for a challenge. */
  int responseSize(int challenge) {
    return system.digestSize
        + unruhSize((challenge + 2) % 3)
        + transcriptSize()
        + 2 * system.seedSize
        + (challenge == 0 ? 0 : inputSize());
  }

  /** Returns the bytes before the responses: the challenges and the salt. */
  int headSize() {
    return BitStrings.size(2 * system.repetitions) + ProofSystem.SALT_SIZE;
  }

  int maxProofSize() {
    return headSize() + system.repetitions * responseSize(1);
  }

  /**
   * Encodes numbers for hashing, little-endian: in two bytes each for Picnic, and otherwise in
   * four.
   */
  byte[] numbers(int... values) {
    int width = picnic ? Short.BYTES : Integer.BYTES;
    byte[] bytes = new byte[width * values.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (values[i / width] >>> (8 * (i % width)));
    }
    return bytes;
  }

  /**
   * Returns a challenge of 0, 1 or 2 for each repetition. It reads the digest two bits at a time,
   * skips each 3, and hashes the digest again when it runs out.
   */
  int[] challenges(byte[] digest) {
    int[] challenges = new int[system.repetitions];
    byte[] bits = digest;
    for (int found = 0; found < challenges.length; bits = system.hash(1).digest(bits)) {
      for (int pair : BitOrder.MSB_FIRST.unpack(bits, 0, 4 * bits.length, 2)) {
        if (pair != 3 && found < challenges.length) {
          challenges[found++] = pair;
        }
      }
    }
    return challenges;
  }

  /** Returns the hash of all views, the claim and the salt, ready for the message. */
  MessageDigest challengeHash(View[] views, byte[] salt) {
    MessageDigest hash = system.hash(1);
    Stream.of(views).forEach(view -> hash.update(view.output));
    Stream.of(views).forEach(view -> hash.update(view.commitment));
    Stream.of(views).forEach(view -> hash.update(view.unruh));
    hash.update(binding);
    hash.update(salt);
    return hash;
  }
}
