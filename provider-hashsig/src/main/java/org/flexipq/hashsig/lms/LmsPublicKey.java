package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.MessageDigest;

/**
 * The public key of one tree (RFC 8554, section 5.3).
 *
 * @param identifier I, which sets this tree's hashes apart from those of every other
 * @param root T[1]
 */
@SuppressWarnings("ArrayRecordComponent") // Keys are compared by their encodings.
record LmsPublicKey(LmsParameters parameters, byte[] identifier, byte[] root) {
  /** Reads the next bytes as a key. */
  static LmsPublicKey read(Fields fields) throws InvalidKeySpecException {
    LmsParameters parameters = fields.parameters();
    return new LmsPublicKey(
        parameters, fields.bytes(LmsParameters.IDENTIFIER_SIZE), fields.bytes(parameters.n()));
  }

  byte[] encode() {
    return ByteBuffer.allocate(parameters.publicKeySize())
        .putInt(parameters.lmsType())
        .putInt(parameters.otsType())
        .put(identifier)
        .put(root)
        .array();
  }

  /** Returns a digest that gives Q, which the signature signs, once it has read the message. */
  MessageDigest messageHash(LmsSignature signature) {
    return new TreeHash(parameters, identifier).messageHash(signature.q(), signature.randomizer());
  }

  /**
   * Tells whether the signature leads to the root (algorithm 6a, steps 3 and 4).
   *
   * @param digest the result of {@link #messageHash}
   */
  boolean verifies(LmsSignature signature, byte[] digest) {
    TreeHash hash = new TreeHash(parameters, identifier);
    int q = signature.q();
    byte[] candidate = LmOts.candidateKey(hash, q, digest, signature.y());
    return Arrays.equals(hash.root(q, hash.leaf(q, candidate), signature.path()), root);
  }
}
