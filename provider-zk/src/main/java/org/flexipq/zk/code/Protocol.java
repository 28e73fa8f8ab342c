package org.flexipq.zk.code;

import java.util.List;
import java.util.function.Function;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/**
 * One round of a protocol, from both sides. A response brings the commitment that cannot be
 * rebuilt.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
abstract sealed class Protocol permits Stern, Veron, Cve {
  /** The prover's side of a round that is committed. */
  interface Round {
    /** Returns all commitments, side by side. */
    byte[] commitments();

    /** Returns beta, in a protocol of five passes. */
    default byte[] scale(int alpha) {
      return new byte[0];
    }

    /** Two responses reveal the key, so only {@link ProverRounds} may call this. */
    byte[] respond(int challenge);

    void wipe();
  }

  /** What the prover must have committed to, if the response is right. */
  record Rebuilt(byte[] commitments, byte[] beta) {
    static Rebuilt of(byte[]... commitments) {
      return new Rebuilt(Bytes.concat(commitments), new byte[0]);
    }
  }

  /** A response that has been read. */
  sealed interface Opening {}

  /** One that keeps the permutation secret. */
  record Hiding(Rebuilt rebuilt) implements Opening {}

  /** One that shows its seed. The verifier expands those of all rounds at once. */
  record Showing(int round, byte[] a, Function<Permutation, Rebuilt> rebuild) implements Opening {}

  final Statement statement;
  final CodeParameters set;

  Protocol(Statement statement) {
    this.statement = statement;
    set = statement.set();
  }

  /** Tells whether a challenge alpha and a reply beta come before the last challenge. */
  boolean hasFivePasses() {
    return false;
  }

  /** Returns how many values the last challenge has. */
  final int challenges() {
    return hasFivePasses() ? 2 : 3;
  }

  abstract List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness draws);

  abstract Opening read(
      RandomOracle oracle, int round, int alpha, int challenge, CanonicalReader in)
      throws CanonicalReader.Malformed;

  /** Returns the commitment to a seed, which may be empty, and a vector of so many elements. */
  final byte[] commitment(
      RandomOracle oracle,
      RandomOracle.Use which,
      int round,
      byte[] seed,
      long[] vector,
      int elements) {
    byte[] bytes = PackedVectors.toBytes(vector, set.size(elements));
    byte[] commitment = oracle.digest(which, round, seed, bytes);
    Secret.wipe(bytes);
    return commitment;
  }

  /** Returns c1 = h(A, syndrome), as Stern and CVE have it. Wipes the syndrome. */
  final byte[] toSyndrome(RandomOracle oracle, int round, byte[] a, long[] syndrome) {
    byte[] commitment =
        commitment(oracle, RandomOracle.Use.FIRST_COMMITMENT, round, a, syndrome, set.checks);
    Secret.wipe(syndrome);
    return commitment;
  }

  /** Returns the commitment to a + b. */
  final byte[] toSum(RandomOracle oracle, RandomOracle.Use which, int round, long[] a, long[] b) {
    long[] sum = PackedVectors.sum(a, b);
    byte[] commitment = toVector(oracle, which, round, sum);
    Secret.wipe(sum);
    return commitment;
  }

  final byte[] toVector(RandomOracle oracle, RandomOracle.Use which, int round, long[] vector) {
    return commitment(oracle, which, round, new byte[0], vector, set.n);
  }

  final byte[] bytes(long[] vector) {
    return PackedVectors.toBytes(vector, set.size(set.n));
  }
}
