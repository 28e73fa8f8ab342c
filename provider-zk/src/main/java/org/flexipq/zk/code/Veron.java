package org.flexipq.zk.code;

import static org.flexipq.zk.code.RandomOracle.Use.FIRST_COMMITMENT;
import static org.flexipq.zk.code.RandomOracle.Use.MASK;
import static org.flexipq.zk.code.RandomOracle.Use.SECOND_COMMITMENT;
import static org.flexipq.zk.code.RandomOracle.Use.THIRD_COMMITMENT;

import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;

/**
 * One round of Véron, "Improved identification schemes based on error-correcting codes", as
 * published. The secrets are m and e, with m G + e = x.
 *
 * <p>The seed A gives a permutation pi, and the seed B gives the mask u. With v = pi((u + m) G) and
 * t = pi(e), the commitments are c1 = h(A), c2 = h(v) and c3 = h(v + t). The protocol is not proved
 * zero-knowledge, because challenge 1 shows a codeword and e under the same permutation.
 */
final class Veron extends Protocol {
  Veron(Statement statement) {
    super(statement);
  }

  @Override
  List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness randomness) {
    long[][] z = randomness.each(i -> oracle.vector(MASK, i, set.checks, randomness.seeds(i).b()));
    for (long[] u : z) {
      Bits.add(u, witness.m());
    }
    long[][] v = randomness.apply(i -> statement.matrix().codeword(z[i]));
    long[][] t = randomness.apply(i -> witness.s().clone());
    List<Round> rounds = new ArrayList<>();
    for (int i = 0; i < randomness.count(); i++) {
      ProverRandomness.Seeds seeds = randomness.seeds(i);
      byte[][] c = {
        oracle.digest(FIRST_COMMITMENT, i, seeds.a()),
        commitToVector(oracle, SECOND_COMMITMENT, i, v[i]),
        commitToSum(oracle, THIRD_COMMITMENT, i, v[i], t[i])
      };
      rounds.add(new Committed(this, seeds, c, z[i], v[i], t[i]));
    }
    return rounds;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Committed(
      Veron protocol, ProverRandomness.Seeds seeds, byte[][] c, long[] z, long[] v, long[] t)
      implements Round {
    @Override
    public byte[] commitments() {
      return Bytes.concat(c);
    }

    @Override
    public byte[] respond(int challenge) {
      CodeParameters set = protocol.set;
      return switch (challenge) {
        case 0 -> Bytes.concat(seeds.a(), PackedVectors.toBytes(z, set.size(set.checks)), c[2]);
        case 1 -> Bytes.concat(protocol.bytes(v), SparseCoding.write(set, t), c[0]);
        default -> Bytes.concat(seeds.theta(), c[1]);
      };
    }

    @Override
    public void wipe() {
      seeds.wipe();
      Secret.wipe(z, v, t);
    }
  }

  @Override
  Opening read(RandomOracle oracle, int round, int alpha, int challenge, CanonicalReader in)
      throws CanonicalReader.Malformed {
    if (challenge == 0) {
      byte[] a = in.bytes(set.seedSize);
      long[] word = statement.matrix().codeword(in.vector(set, set.checks));
      byte[] c1 = oracle.digest(FIRST_COMMITMENT, round, a);
      byte[] c3 = in.bytes(set.digestSize);
      return new PermutationShown(
          round,
          a,
          pi ->
              Rebuilt.of(c1, commitToVector(oracle, SECOND_COMMITMENT, round, pi.apply(word)), c3));
    }
    if (challenge == 1) {
      long[] v = in.vector(set, set.n);
      byte[] c3 = commitToSum(oracle, THIRD_COMMITMENT, round, v, SparseCoding.read(set, in));
      return new PermutationHidden(
          Rebuilt.of(
              in.bytes(set.digestSize), commitToVector(oracle, SECOND_COMMITMENT, round, v), c3));
    }
    ProverRandomness.Seeds seeds = ProverRandomness.Seeds.of(oracle, round, in.bytes(set.seedSize));
    long[] word = statement.matrix().codeword(oracle.vector(MASK, round, set.checks, seeds.b()));
    Bits.add(word, statement.vector());
    byte[] c1 = oracle.digest(FIRST_COMMITMENT, round, seeds.a());
    byte[] c2 = in.bytes(set.digestSize);
    return new PermutationShown(
        round,
        seeds.a(),
        pi -> Rebuilt.of(c1, c2, commitToVector(oracle, THIRD_COMMITMENT, round, pi.apply(word))));
  }
}
