package org.flexipq.zk.code;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.Gf256;
import org.flexipq.core.math.SortingNetwork;

/**
 * A private key, expanded.
 *
 * @param s the vector of weight w, which Véron calls e
 * @param m Véron's message; the others ignore it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Witness(CodeParameters set, byte[] matrixSeed, long[] s, long[] m) implements AutoCloseable {
  /** Expands a raw private key. Only the seed at its start is read, so that seed alone will do. */
  static Witness of(CodeParameters set, byte[] privateKey) {
    RandomOracle oracle = new RandomOracle(set, new byte[0]);
    byte[] seed = Arrays.copyOf(privateKey, set.digestSize);
    byte[] name = set.name().getBytes(US_ASCII);
    byte[] keys = oracle.expand(RandomOracle.Use.KEY, 1, Long.BYTES * set.n, seed, name);
    byte[] draws = oracle.expand(RandomOracle.Use.KEY, 2, Integer.BYTES * set.w, seed, name);
    byte[] message = oracle.expand(RandomOracle.Use.KEY, 3, set.size(set.checks), seed, name);
    Witness witness =
        new Witness(
            set,
            oracle.digest(RandomOracle.Use.KEY, 0, seed, name),
            sparse(set, keys, draws),
            Bits.fromBytes(message, 0, message.length, set.checks * set.width));
    Secret.wipe(seed, keys, draws, message);
    return witness;
  }

  /** Returns the raw public key. */
  byte[] publicKey() {
    CheckMatrix matrix = new CheckMatrix(set, matrixSeed);
    long[] vector = set.scheme == CodeScheme.VERON ? matrix.codeword(m) : matrix.syndrome(s);
    if (set.scheme == CodeScheme.VERON) {
      Bits.add(vector, s);
    }
    return Bytes.concat(matrixSeed, PackedVectors.toBytes(vector, set.size(set.publicLength())));
  }

  @Override
  public void close() {
    Secret.wipe(s, m);
  }

  /**
   * Returns a random vector of weight w. It starts with w nonzero elements and n - w zeros, and
   * shuffles them in constant time, by sorting on keys of 55 random bits.
   */
  private static long[] sparse(CodeParameters set, byte[] keys, byte[] draws) {
    long[] values = Gf256.nonZero(draws, 0, set.w);
    long[] tagged = new long[set.n];
    for (int i = 0; i < set.n; i++) {
      long value = i >= set.w ? 0 : set.width == 1 ? 1 : PackedVectors.get(values, i, Byte.SIZE);
      tagged[i] = ((Words.getLongLe(keys, 8 * i) >>> 9) << 8) | value;
    }
    SortingNetwork.sort(tagged);
    long[] s = new long[Bits.words(set.n * set.width)];
    for (int i = 0; i < set.n; i++) {
      PackedVectors.add(s, i, set.width, (int) tagged[i] & 0xff);
    }
    Secret.wipe(values, tagged);
    return s;
  }
}
