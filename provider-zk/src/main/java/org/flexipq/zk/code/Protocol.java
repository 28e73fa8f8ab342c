package org.flexipq.zk.code;

import java.util.List;
import java.util.function.Function;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/**
 * One round of an identification protocol, for both the prover and the verifier. The verifier
 * recomputes all but one of a round's commitments from the response, and the response includes the
 * remaining one.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
abstract sealed class Protocol permits Stern, Veron, Cve {
  /** The prover's side of a round that is committed. */
  interface Round {
    /** Returns all commitments, side by side. */
    byte[] commitments();

    /** Returns the reply beta to the challenge alpha. It is empty in a protocol of three passes. */
    default byte[] scale(int alpha) {
      return new byte[0];
    }

    /**
     * Returns the response. Only {@link ProverRounds} may call this, and only once: responses to
     * different challenges reveal the key.
     */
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

  /** A response that keeps the permutation secret. Its commitments are rebuilt at once. */
  record PermutationHidden(Rebuilt rebuilt) implements Opening {}

  /**
   * A response that reveals the permutation's seed A. Rebuilding waits, so that the verifier can
   * expand the seeds of all such rounds together.
   */
  record PermutationShown(int round, byte[] a, Function<Permutation, Rebuilt> rebuild)
      implements Opening {}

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

  abstract List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness randomness);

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
  final byte[] commitToSyndrome(RandomOracle oracle, int round, byte[] a, long[] syndrome) {
    byte[] commitment =
        commitment(oracle, RandomOracle.Use.FIRST_COMMITMENT, round, a, syndrome, set.checks);
    Secret.wipe(syndrome);
    return commitment;
  }

  /** Returns the commitment to a + b. */
  final byte[] commitToSum(
      RandomOracle oracle, RandomOracle.Use which, int round, long[] a, long[] b) {
    long[] sum = PackedVectors.sum(a, b);
    byte[] commitment = commitToVector(oracle, which, round, sum);
    Secret.wipe(sum);
    return commitment;
  }

  final byte[] commitToVector(
      RandomOracle oracle, RandomOracle.Use which, int round, long[] vector) {
    return commitment(oracle, which, round, new byte[0], vector, set.n);
  }

  final byte[] bytes(long[] vector) {
    return PackedVectors.toBytes(vector, set.size(set.n));
  }
}
