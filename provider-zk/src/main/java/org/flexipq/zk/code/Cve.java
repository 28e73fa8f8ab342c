package org.flexipq.zk.code;

import static org.flexipq.zk.code.RandomOracle.Use.MASK;
import static org.flexipq.zk.code.RandomOracle.Use.SCALES;
import static org.flexipq.zk.code.RandomOracle.Use.SECOND_COMMITMENT;

import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Gf256;

/**
 * One round of Cayrel, Véron and El Yousfi, "A zero-knowledge identification scheme based on the
 * q-ary syndrome decoding problem". The secret is s, with H s = y.
 *
 * <p>The seed A gives a permutation pi and nonzero scales delta, which define P(x) = pi(x / delta).
 * The seed B gives the mask v. With u = P^-1(v) and t = P(s), the commitments are c1 = h(A, H u)
 * and c2 = h(B, t). The reply to the first challenge, alpha, is beta = v + alpha t.
 */
final class Cve extends Protocol {
  Cve(Statement statement) {
    super(statement);
  }

  @Override
  boolean hasFivePasses() {
    return true;
  }

  @Override
  List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness randomness) {
    long[][] delta = randomness.each(i -> scales(oracle, i, randomness.seeds(i).a()));
    long[][] v = randomness.each(i -> oracle.vector(MASK, i, set.n, randomness.seeds(i).b()));
    long[][] unscaled = randomness.undo(i -> v[i].clone());
    long[][] t = randomness.apply(i -> Gf256.divide(witness.s(), delta[i]));
    List<Round> rounds = new ArrayList<>();
    for (int i = 0; i < randomness.count(); i++) {
      ProverRandomness.Seeds seeds = randomness.seeds(i);
      long[] u = Gf256.multiply(unscaled[i], delta[i]);
      byte[] c1 = commitToSyndrome(oracle, i, seeds.a(), statement.matrix().syndrome(u));
      byte[] c2 = commitment(oracle, SECOND_COMMITMENT, i, seeds.b(), t[i], set.n);
      rounds.add(new Committed(this, seeds, c1, c2, v[i], t[i]));
      Secret.wipe(u, unscaled[i], delta[i]);
    }
    return rounds;
  }

  /** A committed round. {@link #scale} overwrites v with beta. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Committed(
      Cve protocol, ProverRandomness.Seeds seeds, byte[] c1, byte[] c2, long[] v, long[] t)
      implements Round {
    @Override
    public byte[] commitments() {
      return Bytes.concat(c1, c2);
    }

    @Override
    public byte[] scale(int alpha) {
      long[] beta = Gf256.addMultiple(v, alpha, t);
      System.arraycopy(beta, 0, v, 0, v.length);
      return protocol.bytes(beta);
    }

    @Override
    public byte[] respond(int challenge) {
      return challenge == 0
          ? Bytes.concat(seeds.a(), protocol.bytes(v), c2)
          : Bytes.concat(seeds.b(), SparseCoding.write(protocol.set, t), c1);
    }

    @Override
    public void wipe() {
      seeds.wipe();
      Secret.wipe(v, t);
    }
  }

  @Override
  Opening read(RandomOracle oracle, int round, int alpha, int challenge, CanonicalReader in)
      throws CanonicalReader.Malformed {
    byte[] seed = in.bytes(set.seedSize);
    if (challenge == 0) {
      long[] beta = in.vector(set, set.n);
      byte[] c2 = in.bytes(set.digestSize);
      return new PermutationShown(
          round,
          seed,
          pi -> {
            long[] masked = Gf256.multiply(pi.undo(beta), scales(oracle, round, seed));
            long[] syndrome =
                Gf256.addMultiple(statement.matrix().syndrome(masked), alpha, statement.syndrome());
            return new Rebuilt(
                Bytes.concat(commitToSyndrome(oracle, round, seed, syndrome), c2), bytes(beta));
          });
    }
    long[] t = SparseCoding.read(set, in);
    byte[] c2 = commitment(oracle, SECOND_COMMITMENT, round, seed, t, set.n);
    long[] beta = Gf256.addMultiple(oracle.vector(MASK, round, set.n, seed), alpha, t);
    return new PermutationHidden(
        new Rebuilt(Bytes.concat(in.bytes(set.digestSize), c2), bytes(beta)));
  }

  private long[] scales(RandomOracle oracle, int round, byte[] a) {
    byte[] bytes = oracle.expand(SCALES, round, Integer.BYTES * set.n, a);
    long[] scales = Gf256.nonZero(bytes, 0, set.n);
    Secret.wipe(bytes);
    return scales;
  }
}
