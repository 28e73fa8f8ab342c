package org.flexipq.zk.code;

import static org.flexipq.zk.code.RandomOracle.Use.FIRST_COMMITMENT;
import static org.flexipq.zk.code.RandomOracle.Use.MASK;
import static org.flexipq.zk.code.RandomOracle.Use.SECOND_COMMITMENT;
import static org.flexipq.zk.code.RandomOracle.Use.THIRD_COMMITMENT;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;

/**
 * Stern, "A new identification scheme based on syndrome decoding". B gives the mask v as it is
 * after the permutation, so u = pi^-1(v) and t = pi(s). Then c1 = h(A, H u), c2 = h(B) and c3 = h(v
 * + t).
 */
final class Stern extends Protocol {
  Stern(Statement statement) {
    super(statement);
  }

  @Override
  List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness draws) {
    int[] all = IntStream.range(0, draws.count()).toArray();
    byte[][] masks = oracle.each(MASK, all, set.size(set.n), i -> draws.seeds(i).b().clone());
    long[][] v = draws.each(i -> oracle.toVector(masks[i], set.n));
    long[][] u = draws.undo(i -> v[i].clone());
    long[][] t = draws.apply(i -> witness.s().clone());
    byte[][] c1 =
        oracle.each(
            FIRST_COMMITMENT, all, set.digestSize, i -> withSyndrome(draws.seeds(i).a(), u[i]));
    byte[][] c2 =
        oracle.each(SECOND_COMMITMENT, all, set.digestSize, i -> draws.seeds(i).b().clone());
    for (int i : all) {
      Bits.add(v[i], t[i]);
      Bits.add(u[i], witness.s());
    }
    byte[][] c3 = oracle.each(THIRD_COMMITMENT, all, set.digestSize, i -> bytes(v[i]));
    Secret.wipe(v);
    return IntStream.of(all)
        .<Round>mapToObj(
            i ->
                new Committed(this, draws.seeds(i), new byte[][] {c1[i], c2[i], c3[i]}, u[i], t[i]))
        .toList();
  }

  private byte[] withSyndrome(byte[] a, long[] u) {
    long[] syndrome = statement.matrix().syndrome(u);
    byte[] input = Arrays.copyOf(a, a.length + set.size(set.checks));
    Bits.toBytes(syndrome, input, a.length, set.size(set.checks));
    Secret.wipe(syndrome);
    return input;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Committed(
      Stern protocol, ProverRandomness.Seeds seeds, byte[][] c, long[] z, long[] t)
      implements Round {
    @Override
    public byte[] commitments() {
      return Bytes.concat(c);
    }

    @Override
    public byte[] respond(int challenge) {
      return switch (challenge) {
        case 0 -> Bytes.concat(seeds.theta(), c[2]);
        case 1 -> Bytes.concat(seeds.a(), protocol.bytes(z), c[1]);
        default -> Bytes.concat(seeds.b(), SparseCoding.write(protocol.set, t), c[0]);
      };
    }

    @Override
    public void wipe() {
      seeds.wipe();
      Secret.wipe(z, t);
    }
  }

  @Override
  Opening read(RandomOracle oracle, int round, int alpha, int challenge, CanonicalReader in)
      throws CanonicalReader.Malformed {
    byte[] seed = in.bytes(set.seedSize);
    CheckMatrix h = statement.matrix();
    if (challenge == 0) {
      ProverRandomness.Seeds seeds = ProverRandomness.Seeds.of(oracle, round, seed);
      long[] v = oracle.vector(MASK, round, set.n, seeds.b());
      byte[] c2 = oracle.digest(SECOND_COMMITMENT, round, seeds.b());
      byte[] c3 = in.bytes(set.digestSize);
      return new Showing(
          round,
          seeds.a(),
          pi -> Rebuilt.of(toSyndrome(oracle, round, seeds.a(), h.syndrome(pi.undo(v))), c2, c3));
    }
    if (challenge == 1) {
      long[] z = in.vector(set, set.n);
      byte[] c1 =
          toSyndrome(oracle, round, seed, PackedVectors.sum(h.syndrome(z), statement.syndrome()));
      byte[] c2 = in.bytes(set.digestSize);
      return new Showing(
          round,
          seed,
          pi -> Rebuilt.of(c1, c2, toVector(oracle, THIRD_COMMITMENT, round, pi.apply(z))));
    }
    long[] t = SparseCoding.read(set, in);
    byte[] c3 = toSum(oracle, THIRD_COMMITMENT, round, oracle.vector(MASK, round, set.n, seed), t);
    return new Hiding(
        Rebuilt.of(in.bytes(set.digestSize), oracle.digest(SECOND_COMMITMENT, round, seed), c3));
  }
}
