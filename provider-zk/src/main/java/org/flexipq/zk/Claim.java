package org.flexipq.zk;

import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;

/**
 * That someone knows secret bits on which a computation gives an output.
 *
 * @param picnic whether hashes take Picnic's inputs, which have shorter numbers and fewer labels
 * @param binding what the challenge hashes of the claim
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

  /** Without fresh bytes, the salt would tell which of some guessable witnesses was used. */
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

  /** Returns the bytes of Unruh's value for a party, which are as many as it hides. */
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

  /** Returns little-endian numbers of the layout's width. */
  byte[] numbers(int... values) {
    int width = picnic ? Short.BYTES : Integer.BYTES;
    byte[] bytes = new byte[width * values.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (values[i / width] >>> (8 * (i % width)));
    }
    return bytes;
  }

  /** Reads the digest two bits at a time, drops each 3, and hashes it again when it runs out. */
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
