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
 * One round of Stern, "A new identification scheme based on syndrome decoding". The secret is s,
 * with H s = y.
 *
 * <p>The seed A gives a permutation pi, and the seed B gives the permuted mask v. With u = pi^-1(v)
 * and t = pi(s), the commitments are c1 = h(A, H u), c2 = h(B) and c3 = h(v + t). The response to
 * challenge 1 shows z = u + s.
 */
final class Stern extends Protocol {
  Stern(Statement statement) {
    super(statement);
  }

  @Override
  List<Round> commit(RandomOracle oracle, Witness witness, ProverRandomness randomness) {
    int[] all = IntStream.range(0, randomness.count()).toArray();
    byte[][] masks = oracle.each(MASK, all, set.size(set.n), i -> randomness.seeds(i).b().clone());
    long[][] v = randomness.each(i -> oracle.toVector(masks[i], set.n));
    long[][] u = randomness.undo(i -> v[i].clone());
    long[][] t = randomness.apply(i -> witness.s().clone());
    byte[][] c1 =
        oracle.each(
            FIRST_COMMITMENT,
            all,
            set.digestSize,
            i -> withSyndrome(randomness.seeds(i).a(), u[i]));
    byte[][] c2 =
        oracle.each(SECOND_COMMITMENT, all, set.digestSize, i -> randomness.seeds(i).b().clone());
    for (int i : all) {
      Bits.add(v[i], t[i]);
      Bits.add(u[i], witness.s());
    }
    byte[][] c3 = oracle.each(THIRD_COMMITMENT, all, set.digestSize, i -> bytes(v[i]));
    Secret.wipe(v);
    return IntStream.of(all)
        .<Round>mapToObj(
            i ->
                new Committed(
                    this, randomness.seeds(i), new byte[][] {c1[i], c2[i], c3[i]}, u[i], t[i]))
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
      return new PermutationShown(
          round,
          seeds.a(),
          pi ->
              Rebuilt.of(
                  commitToSyndrome(oracle, round, seeds.a(), h.syndrome(pi.undo(v))), c2, c3));
    }
    if (challenge == 1) {
      long[] z = in.vector(set, set.n);
      byte[] c1 =
          commitToSyndrome(
              oracle, round, seed, PackedVectors.sum(h.syndrome(z), statement.syndrome()));
      byte[] c2 = in.bytes(set.digestSize);
      return new PermutationShown(
          round,
          seed,
          pi -> Rebuilt.of(c1, c2, commitToVector(oracle, THIRD_COMMITMENT, round, pi.apply(z))));
    }
    long[] t = SparseCoding.read(set, in);
    byte[] c3 =
        commitToSum(oracle, THIRD_COMMITMENT, round, oracle.vector(MASK, round, set.n, seed), t);
    return new PermutationHidden(
        Rebuilt.of(in.bytes(set.digestSize), oracle.digest(SECOND_COMMITMENT, round, seed), c3));
  }
}
