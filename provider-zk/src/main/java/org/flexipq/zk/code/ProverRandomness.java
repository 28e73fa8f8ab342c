package org.flexipq.zk.code;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/** The prover's random choices for all rounds: seeds, and the permutations that they give. */
final class ProverRandomness implements AutoCloseable {
  /** A round's seed theta, and from that A for the permutation and B for the mask. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Seeds(byte[] theta, byte[] a, byte[] b) {
    static Seeds of(RandomOracle oracle, int round, byte[] theta) {
      return split(theta, oracle.expand(RandomOracle.Use.SEEDS, round, 2 * theta.length, theta));
    }

    private static Seeds split(byte[] theta, byte[] both) {
      int size = theta.length;
      Seeds seeds = new Seeds(theta, Bytes.slice(both, 0, size), Bytes.slice(both, size, size));
      Secret.wipe(both);
      return seeds;
    }

    void wipe() {
      Secret.wipe(theta, a, b);
    }
  }

  private final CodeParameters set;
  private final Seeds[] seeds;
  private ShuffleLanes shuffles;

  /**
   * Draws the seeds of {@code count} rounds. A round with two equal sort keys would have a biased
   * permutation, so it gets a new seed. That reveals nothing about the seed that is kept.
   */
  ProverRandomness(RandomOracle oracle, int count, IntFunction<byte[]> randomBytes) {
    set = oracle.set;
    seeds = new Seeds[count];
    byte[][] keys = new byte[count][];
    int[] pending = IntStream.range(0, count).toArray();
    while (true) {
      drawSeeds(oracle, pending, randomBytes.apply(pending.length * set.seedSize));
      byte[][] fresh =
          oracle.sortKeys(
              pending,
              IntStream.of(pending).mapToObj(round -> seeds[round].a).toArray(byte[][]::new));
      for (int i = 0; i < pending.length; i++) {
        keys[pending[i]] = fresh[i];
      }
      shuffles = new ShuffleLanes(set.n, keys);
      pending = IntStream.of(pending).filter(shuffles::isTied).toArray();
      if (pending.length == 0) {
        break;
      }
      shuffles.close();
    }
    Secret.wipe(keys);
  }

  private void drawSeeds(RandomOracle oracle, int[] rounds, byte[] thetas) {
    IntFunction<byte[]> theta = i -> Bytes.slice(thetas, i * set.seedSize, set.seedSize);
    byte[][] both = oracle.each(RandomOracle.Use.SEEDS, rounds, 2 * set.seedSize, theta);
    for (int i = 0; i < rounds.length; i++) {
      seeds[rounds[i]] = Seeds.split(theta.apply(i), both[i]);
    }
    Secret.wipe(thetas);
  }

  int count() {
    return seeds.length;
  }

  Seeds seeds(int index) {
    return seeds[index];
  }

  /** Calls the function for each round, and returns its vectors. */
  long[][] each(IntFunction<long[]> vector) {
    long[][] vectors = new long[seeds.length][];
    Arrays.setAll(vectors, vector);
    return vectors;
  }

  /**
   * Returns pi(x) for each round. The function must return a new array x, which is permuted in
   * place.
   */
  long[][] apply(IntFunction<long[]> vector) {
    return shuffles.move(each(vector), set.width, false);
  }

  /**
   * Returns pi^-1(x) for each round. The function must return a new array x, as for {@link #apply}.
   */
  long[][] undo(IntFunction<long[]> vector) {
    return shuffles.move(each(vector), set.width, true);
  }

  /** Wipes the permutations. Each {@link Protocol.Round} wipes its own seeds. */
  @Override
  public void close() {
    shuffles.close();
  }
}
