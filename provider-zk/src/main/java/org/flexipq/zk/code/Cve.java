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
 * Cayrel, Véron and El Yousfi, "A zero-knowledge identification scheme based on the q-ary syndrome
 * decoding problem". A gives pi and nonzero scales delta, and P(x) = pi(x / delta). B gives v, so u
 * = P^-1(v) and t = P(s). Then c1 = h(A, H u), c2 = h(B, t) and beta = v + alpha t.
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
  List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness draws) {
    long[][] delta = draws.each(i -> scales(oracle, i, draws.seeds(i).a()));
    long[][] v = draws.each(i -> oracle.vector(MASK, i, set.n, draws.seeds(i).b()));
    long[][] unscaled = draws.undo(i -> v[i].clone());
    long[][] t = draws.apply(i -> Gf256.divide(witness.s(), delta[i]));
    List<Round> rounds = new ArrayList<>();
    for (int i = 0; i < draws.count(); i++) {
      ProverRandomness.Seeds seeds = draws.seeds(i);
      long[] u = Gf256.multiply(unscaled[i], delta[i]);
      byte[] c1 = toSyndrome(oracle, i, seeds.a(), statement.matrix().syndrome(u));
      byte[] c2 = commitment(oracle, SECOND_COMMITMENT, i, seeds.b(), t[i], set.n);
      rounds.add(new Committed(this, seeds, c1, c2, v[i], t[i]));
      Secret.wipe(u, unscaled[i], delta[i]);
    }
    return rounds;
  }

  /** {@link #scale} turns v into beta. */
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
      return new Showing(
          round,
          seed,
          pi -> {
            long[] masked = Gf256.multiply(pi.undo(beta), scales(oracle, round, seed));
            long[] syndrome =
                Gf256.addMultiple(statement.matrix().syndrome(masked), alpha, statement.syndrome());
            return new Rebuilt(
                Bytes.concat(toSyndrome(oracle, round, seed, syndrome), c2), bytes(beta));
          });
    }
    long[] t = SparseCoding.read(set, in);
    byte[] c2 = commitment(oracle, SECOND_COMMITMENT, round, seed, t, set.n);
    long[] beta = Gf256.addMultiple(oracle.vector(MASK, round, set.n, seed), alpha, t);
    return new Hiding(new Rebuilt(Bytes.concat(in.bytes(set.digestSize), c2), bytes(beta)));
  }

  private long[] scales(RandomOracle oracle, int round, byte[] a) {
    byte[] bytes = oracle.expand(SCALES, round, Integer.BYTES * set.n, a);
    long[] scales = Gf256.nonZero(bytes, 0, set.n);
    Secret.wipe(bytes);
    return scales;
  }
}
