package org.flexipq.zk;

import java.security.SecureRandom;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;

/**
 * ZKB++ at one of NIST's levels, made non-interactive by Fiat and Shamir's transform or by Unruh's.
 * Prefer {@code FS}. Unruh's transform makes a proof up to twice as large, and its advantage, a
 * security proof against quantum attackers, exists for Fiat and Shamir's too.
 *
 * <p>A proof shows that its maker knew the secret inputs, and nothing else about them. Anyone can
 * pass it on, so put its purpose in the message. It does not name its system: the verifier chooses
 * that.
 */
public enum ProofSystem {
  /** 128 bits, in 219 repetitions. */
  L1_FS(1, false),
  /** 128 bits, in 219 repetitions, with Unruh's transform. */
  L1_UR(1, true),
  /** 192 bits, in 329 repetitions. */
  L3_FS(3, false),
  /** 192 bits, in 329 repetitions, with Unruh's transform. */
  L3_UR(3, true),
  /** 256 bits, in 438 repetitions. */
  L5_FS(5, false),
  /** 256 bits, in 438 repetitions, with Unruh's transform. */
  L5_UR(5, true);

  static final int SALT_SIZE = 32;

  final int level;
  final boolean unruh;
  final int repetitions;
  final int seedSize;
  final int digestSize;
  final HashFunction shake;

  ProofSystem(int level, boolean unruh) {
    this.level = level;
    this.unruh = unruh;
    repetitions = level == 1 ? 219 : level == 3 ? 329 : 438;
    seedSize = 12 + 4 * level;
    digestSize = 2 * seedSize;
    shake = level == 1 ? HashFunction.SHAKE128 : HashFunction.SHAKE256;
  }

  /**
   * Proves knowledge of the inputs that the statement does not give, and binds a message to the
   * proof.
   *
   * @param secretInputs in the circuit's order, and as for {@link Circuit#evaluate}
   * @throws IllegalArgumentException if they do not fit the circuit, or do not give the output
   */
  public byte[] prove(
      Statement statement, byte[] message, SecureRandom random, byte[]... secretInputs) {
    byte[] witness = statement.witness(secretInputs);
    try {
      return statement.claim(this).prove(witness, message, random);
    } finally {
      Secret.wipe(witness);
    }
  }

  /**
   * Tells whether the proof is valid for this statement and message. A malformed proof gives false.
   */
  public boolean verify(Statement statement, byte[] message, byte[] proof) {
    return statement.claim(this).verify(message, proof);
  }

  /** Returns the most bytes in a proof of this statement, so that a reader can stop there. */
  public int maxProofSize(Statement statement) {
    return statement.claim(this).maxProofSize();
  }

  /** Returns H_prefix, ready for its input. */
  MessageDigest hash(int prefix) {
    MessageDigest hash = shake.newDigest(digestSize);
    hash.update(new byte[] {(byte) prefix});
    return hash;
  }

  /** Returns the hash that gives all seeds, and then the salt. */
  MessageDigest seedHash() {
    return shake.newDigest(Parties.SHARES * repetitions * seedSize + SALT_SIZE);
  }
}
