package org.flexipq.zk.code;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.flexipq.api.internal.Bytes;

/**
 * What both sides of one run share: the salt, the subject, and the digests that bind a batch of
 * rounds.
 */
final class Transcript {
  final Protocol protocol;
  final RandomOracle oracle;
  final byte[] salt;
  private final byte[] subject;

  /** The subject is the digest of a message or a context, from {@link #subject}. */
  Transcript(Protocol protocol, byte[] salt, byte[] subject) {
    this.protocol = protocol;
    this.salt = salt;
    this.subject = subject;
    oracle = new RandomOracle(protocol.set, salt);
  }

  /** Binds the set and the public key to a message or a context. */
  static byte[] subject(Statement statement, RandomOracle.Use use, int number, byte[] content) {
    byte[] name = (statement.set().name() + "\0").getBytes(US_ASCII);
    return new RandomOracle(statement.set(), new byte[0])
        .digest(use, number, name, statement.key(), content);
  }

  byte[] firstDigest(int firstRound, Stream<byte[]> commitments) {
    return oracle.digest(
        RandomOracle.Use.FIRST_DIGEST,
        firstRound,
        subject,
        Bytes.concat(commitments.toArray(byte[][]::new)));
  }

  byte[] secondDigest(int firstRound, byte[] firstDigest, Stream<byte[]> betas) {
    return oracle.digest(
        RandomOracle.Use.SECOND_DIGEST,
        firstRound,
        firstDigest,
        Bytes.concat(betas.toArray(byte[][]::new)));
  }

  /**
   * Returns the stream from which a signature's challenges are drawn: block i is a hash of i and
   * the digest.
   */
  IntFunction<byte[]> hashed(byte[] digest) {
    return block -> oracle.expand(RandomOracle.Use.CHALLENGES, block, 128, digest);
  }

  /** Returns nonzero elements of GF(256). */
  static byte[] alphas(int count, IntFunction<byte[]> blocks) {
    return draw(count, blocks, value -> value == 0 ? -1 : value);
  }

  /**
   * Draws each round's last challenge, uniformly from 0 to 1 or from 0 to 2, as the protocol needs.
   */
  byte[] challenges(int count, IntFunction<byte[]> blocks) {
    int values = protocol.challenges();
    return draw(count, blocks, value -> value < 256 - 256 % values ? value % values : -1);
  }

  /** Maps each byte of the blocks in turn, and drops those that give -1. */
  private static byte[] draw(int count, IntFunction<byte[]> blocks, IntUnaryOperator map) {
    ByteBuffer drawn = ByteBuffer.allocate(count);
    for (int number = 0; drawn.hasRemaining(); number++) {
      for (byte value : blocks.apply(number)) {
        int mapped = map.applyAsInt(value & 0xff);
        if (mapped >= 0 && drawn.hasRemaining()) {
          drawn.put((byte) mapped);
        }
      }
    }
    return drawn.array();
  }
}
