package org.flexipq.zk.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.Gf256;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What stands in for a peer: the two halves of the proof that these are proofs of knowledge. */
class SoundnessTest {
  private static final int ROUNDS = 900;

  /** A cheat knows a vector of the right weight, or one with the right syndrome, but not both. */
  @ParameterizedTest
  @CsvSource({
    "Stern-paper, true, 0.667", "Stern-paper, false, 0.667", "Veron-paper, true, 0.667",
    "Veron-paper, false, 0.667", "CVE-paper, true, 0.5", "CVE-paper, false, 0.5"
  })
  void cheatsPassAtTheRateOfTheory(String name, boolean rightWeight, double rate) throws Exception {
    Codes codes = new Codes(name);
    long[] heavy =
        Arrays.copyOf(codes.protocol.statement.vector(), Bits.words(codes.set.n * codes.set.width));
    Witness cheat =
        rightWeight
            ? Witness.of(codes.set, Samples.bytes(20, 9))
            : new Witness(codes.set, new byte[0], heavy, new long[codes.witness().m().length]);
    ProverRounds prover = codes.prover(cheat, 1, ROUNDS);
    Random random = new Random(1);
    int passed = 0;
    for (int round = 0; round < ROUNDS; round++) {
      byte[] first = prover.commit(1);
      byte[] alpha = {(byte) (1 + random.nextInt(255))};
      byte[] second = prover.scale(alpha);
      byte[] b = {(byte) random.nextInt(codes.protocol.challenges())};
      VerifierRounds check = new VerifierRounds(prover.transcript, round, first, alpha, second, b);
      try {
        passed += check.accepts(new CanonicalReader(prover.respond(b))) ? 1 : 0;
      } catch (CanonicalReader.Malformed caught) {
        assertThat(rightWeight).isFalse();
      }
    }

    assertThat(1.0 * passed / ROUNDS).isCloseTo(rate, org.assertj.core.data.Offset.offset(0.05));
  }

  @ParameterizedTest
  @CsvSource({"Stern-L1, 1, 2", "Veron-L1, 1, 2", "Veron-paper, 0, 1", "CVE-L1, 0, 1"})
  void extractorGetsTheSecretFromAnswersToOneCommitment(String name, byte showsA, byte showsT)
      throws Exception {
    Codes codes = new Codes(name);
    CodeParameters set = codes.set;
    RandomOracle oracle = codes.prover(codes.witness(), 1, 1).transcript.oracle;
    byte[] a = answer(codes, showsA).bytes(set.seedSize);
    CanonicalReader withT = answer(codes, showsT);
    withT.bytes(name.equals("Veron-paper") ? set.size(set.n) : set.seedSize);

    long[] s =
        new Permutation(set, oracle.sortKeys(new int[1], new byte[][] {a})[0])
            .undo(SparseCoding.read(set, withT));
    if (set.scheme == CodeScheme.CVE) {
      s =
          Gf256.multiply(
              s, Gf256.nonZero(oracle.expand(RandomOracle.Use.SCALES, 0, 4 * set.n, a), 0, set.n));
    }

    assertThat(s).isEqualTo(codes.witness().s());
    assertThat(codes.protocol.statement.matrix().syndrome(s))
        .isEqualTo(codes.protocol.statement.syndrome());
  }

  private static CanonicalReader answer(Codes codes, byte challenge) {
    ProverRounds rewound = codes.prover(codes.witness(), 1, 1);
    rewound.commit(1);
    rewound.scale(new byte[] {7});
    return new CanonicalReader(rewound.respond(new byte[] {challenge}));
  }
}
