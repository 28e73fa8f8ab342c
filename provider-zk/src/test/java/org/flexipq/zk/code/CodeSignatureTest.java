package org.flexipq.zk.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.core.math.Bits;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeSignatureTest {
  @ParameterizedTest
  @CsvSource({
    "Stern-L1, 16, 1280, 140, 1, 219",
    "Veron-L1-qc, 16, 1306, 142, 653, 219",
    "Stern-L3-qc, 24, 1894, 208, 947, 329",
    "Stern-paper-qd-rfsb, 10, 768, 76, 64, 141",
    "Veron-paper, 10, 768, 76, 1, 141",
    "Veron-paper-qc, 10, 768, 76, 64, 141",
    "CVE-L1, 16, 240, 91, 1, 156",
    "CVE-L3, 24, 360, 137, 1, 235",
    "CVE-paper-qc-rfsb, 10, 144, 55, 8, 97",
    "CVE-paper-qd, 10, 144, 55, 8, 97"
  })
  void verifierWrittenFromTheFormatPageAgrees(String name, int s, int n, int w, int p, int rounds)
      throws Exception {
    Codes codes = new Codes(name);
    byte[] signature = codes.sign(1);
    PlainVerifier plain = new PlainVerifier(name, s, n, w, p, rounds, codes.key.publicKey().raw());

    assertThat(plain.verify(Codes.MESSAGE, signature)).isTrue();
    assertThat(plain.verify(new byte[0], signature)).isFalse();
  }

  static Stream<String> sets() {
    return Stream.of(CodeScheme.values()).flatMap(scheme -> scheme.sets().stream());
  }

  @ParameterizedTest
  @MethodSource("sets")
  void everySetSigns(String name) throws Exception {
    Codes codes = new Codes(name);

    assertThat(codes.verifies(codes.sign(1))).isTrue();
  }

  /**
   * The bounds are the means with ranks in place of Rice codes, and the paper's 25 kB for Véron's
   * own.
   */
  @ParameterizedTest
  @CsvSource({
    "Stern-L1, 28096",
    "Stern-L3, 63154",
    "Stern-L5, 112110",
    "Stern-paper, 10897",
    "Veron-paper, 25000",
    "CVE-L1, 35664",
    "CVE-L3, 80514",
    "CVE-L5, 143376",
    "CVE-paper, 13446"
  })
  void meanSizeIsWithinTwoPercent(String name, int bound) throws Exception {
    Codes codes = new Codes(name);
    int rounds = codes.set.rounds / 6 * 6;
    byte[] evenly = new byte[rounds];
    IntStream.range(0, rounds).forEach(i -> evenly[i] = (byte) (i % codes.protocol.challenges()));
    ProverRounds prover = codes.prover(codes.witness(), 1, rounds);
    prover.commit(rounds);

    double mean =
        3 * codes.set.digestSize + 1.0 * codes.set.rounds * prover.respond(evenly).length / rounds;

    assertThat(mean).isLessThan(1.02 * bound);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Stern-paper", "Veron-paper", "CVE-paper"})
  void everyPartOfASignatureCounts(String name) throws Exception {
    Codes codes = new Codes(name);
    byte[] good = codes.sign(1);

    for (int at = 0; at < 900; at += 7) {
      assertThat(codes.verifies(Samples.flipped(good, at))).as("byte %d", at).isFalse();
    }
    assertThat(codes.verifies(Samples.resized(good, 1))).isFalse();
    assertThat(codes.verifies(Samples.resized(good, -1))).isFalse();
  }

  /** Without the second digest's check, any beta would do for challenge 1. */
  @Test
  void cveRefusesAResponseThatDoesNotFitItsBeta() throws Exception {
    Codes codes = new Codes("CVE-paper");
    ProverRounds prover = codes.prover(codes.witness(), 1, 1);
    byte[] first = prover.commit(1);
    byte[] second = prover.scale(new byte[] {5});
    byte[] response = prover.respond(new byte[] {1});

    for (byte alpha = 5; alpha <= 6; alpha++) {
      VerifierRounds check =
          new VerifierRounds(
              prover.transcript, 0, first, new byte[] {alpha}, second, new byte[] {1});
      assertThat(check.accepts(new CanonicalReader(response))).isEqualTo(alpha == 5);
    }
  }

  @Test
  void eachValueHasOneEncoding() throws Exception {
    CodeParameters binary = new Codes("Stern-L1-qc").set;
    CodeParameters cve = new Codes("CVE-paper").set;
    byte[] lastBitSet = new byte[binary.size(binary.n)];
    lastBitSet[lastBitSet.length - 1] = (byte) 0x80;
    byte[] ones = new byte[7 + cve.w];
    Arrays.fill(ones, (byte) -1);
    byte[] padded = ones.clone();
    padded[6] = 0x7f;
    byte[] withZero = padded.clone();
    withZero[9] = 0;

    assertThat(Bits.weight(SparseCoding.read(cve, new CanonicalReader(padded))))
        .isEqualTo(8 * cve.w);
    assertThatThrownBy(() -> SparseCoding.read(cve, new CanonicalReader(ones)))
        .hasMessageContaining("unused bits");
    assertThatThrownBy(() -> SparseCoding.read(cve, new CanonicalReader(withZero)))
        .hasMessageContaining("weight");
    assertThatThrownBy(() -> SparseCoding.read(cve, new CanonicalReader(new byte[99])))
        .hasMessageContaining("out of range");
    assertThatThrownBy(() -> new CanonicalReader(lastBitSet).vector(binary, binary.n))
        .hasMessageContaining("unused bits");
    assertThatThrownBy(() -> binary.publicKey(Arrays.copyOfRange(lastBitSet, 50, 164)))
        .hasMessageContaining("must be zero");
  }

  /** Pearson's statistic, against bounds that a fair source passes 999 times in 1,000. */
  @ParameterizedTest
  @CsvSource({"Stern-L1, 3, 13.8", "CVE-L1, 2, 10.8", "CVE-L1, 255, 329.4"})
  void challengesAreUniform(String name, int values, double bound) throws Exception {
    Codes codes = new Codes(name);
    Transcript transcript = new Transcript(codes.protocol, new byte[32], codes.subject);
    int count = 3_000_000;
    IntFunction<byte[]> stream = transcript.hashed(new byte[32]);
    long[] seen = new long[256];
    for (byte value :
        values == 255 ? Transcript.alphas(count, stream) : transcript.challenges(count, stream)) {
      seen[value & 0xff]++;
    }
    double expected = 1.0 * count / values;
    int least = values == 255 ? 1 : 0;

    assertThat(
            Arrays.stream(seen, least, least + values)
                .mapToDouble(each -> Math.pow(each - expected, 2) / expected)
                .sum())
        .isLessThan(bound);
    assertThat(Arrays.stream(seen, least, least + values).sum()).isEqualTo(count);
  }
}
