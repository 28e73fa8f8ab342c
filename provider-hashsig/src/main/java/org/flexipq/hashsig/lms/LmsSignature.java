package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.flexipq.api.internal.Bytes;

/**
 * A well-formed signature of one tree (RFC 8554, section 5.4).
 *
 * @param q the number of the one-time key
 * @param randomizer C, which is hashed with the message
 * @param y one value of each chain
 * @param path the sibling of each node from the leaf up to the root
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record LmsSignature(int q, byte[] randomizer, byte[] y, byte[] path) {
  /**
   * Reads the next bytes as a signature of a key with these parameters (algorithm 6a, step 2). The
   * result is empty if they are too few, have other typecodes, or name a leaf outside the tree.
   */
  static Optional<LmsSignature> read(ByteBuffer in, LmsParameters parameters) {
    if (in.remaining() < parameters.signatureSize()) {
      return Optional.empty();
    }
    int q = in.getInt();
    int otsType = in.getInt();
    byte[] randomizer = Bytes.take(in, parameters.n());
    byte[] y = Bytes.take(in, parameters.p() * parameters.n());
    int lmsType = in.getInt();
    byte[] path = Bytes.take(in, parameters.pathSize());
    boolean fits =
        otsType == parameters.otsType()
            && lmsType == parameters.lmsType()
            && Integer.compareUnsigned(q, parameters.leafCount()) < 0;
    return fits ? Optional.of(new LmsSignature(q, randomizer, y, path)) : Optional.empty();
  }
}
