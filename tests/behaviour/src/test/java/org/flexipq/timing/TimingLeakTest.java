package org.flexipq.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.flexipq.lattice.ntru.NtruMultiplication;
import org.flexipq.mceliece.McElieceOptions;
import org.flexipq.timing.FixedAgainstRandom.Experiment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opt-in, with {@code -Dflexipq.timing=SAMPLES}. See {@code docs/reference/security.md}. */
@EnabledIfSystemProperty(named = "flexipq.timing", matches = "[1-9][0-9]*")
class TimingLeakTest {
  private static final String CIPHERS =
      """
      NTRUSVES, ees401ep1
      NTRUSVES, ees401ep2
      McElieceKobaraImai, McEliece-m9-t12
      """;

  private static final String PROVERS =
      """
      Stern, Stern-L1
      Veron, Veron-paper
      CVE, CVE-L1
      """;

  /** Returns the schemes in the two tables, and those that have a test of their own. */
  static List<String> schemes() {
    return Stream.concat(
            (CIPHERS + PROVERS).lines().map(row -> row.substring(0, row.indexOf(','))),
            Stream.of("ML-KEM", "X-Wing", "ML-DSA", "NewHope", "Picnic", "ZKB++"))
        .toList();
  }

  @Test
  void patternMultiplicationIsFlagged() throws Exception {
    Experiment pattern =
        Experiments.ciphertexts("NTRUSVES", "BIN-ees251ep6", NtruMultiplication.PATTERN);

    assertThat(measure("pattern multiplication", pattern))
        .isGreaterThan(FixedAgainstRandom.THRESHOLD);
  }

  @Test
  void pattersonsDecoderIsFlagged() throws Exception {
    Experiment patterson =
        Experiments.ciphertexts(
            "McElieceKobaraImai",
            "McEliece-m9-t12",
            McElieceOptions.DEFAULT.withDecoding(McElieceOptions.Decoding.PATTERSON));

    assertThat(measure("Patterson's decoder", patterson))
        .isGreaterThan(FixedAgainstRandom.THRESHOLD);
  }

  @ParameterizedTest
  @CsvSource(textBlock = CIPHERS + "NTRUSVES, BIN-ees251ep6\nMcElieceKobaraImai, McEliece-m11-t50")
  void decryptionHidesTheMessage(String algorithm, String set) throws Exception {
    assertQuiet(set + ", ciphertexts", Experiments.ciphertexts(algorithm, set, null));
  }

  @ParameterizedTest
  @CsvSource(textBlock = CIPHERS)
  void decryptionHidesTheKey(String algorithm, String set) throws Exception {
    assertQuiet(set + ", keys", Experiments.decryptionKeys(algorithm, set));
  }

  @ParameterizedTest
  @CsvSource(textBlock = CIPHERS)
  void refusalHidesItsCause(String algorithm, String set) throws Exception {
    assertQuiet(set + ", refusals", Experiments.refusals(algorithm, set));
  }

  @ParameterizedTest
  @CsvSource({"ML-KEM-768", "X-Wing"})
  void decapsulationHidesRejectionTheSecretAndTheKey(String set) throws Exception {
    assertQuiet(set + ", rejection", CrystalsExperiments.rejection(set));
    assertQuiet(set + ", ciphertexts", CrystalsExperiments.ciphertexts(set));
    assertQuiet(set + ", keys", CrystalsExperiments.decapsulationKeys(set));
  }

  @Test
  void mlDsaHidesTheKey() throws Exception {
    assertQuiet("ML-DSA-65, keys, any rounds", CrystalsExperiments.signers(false));
    assertQuiet("ML-DSA-65, keys, one round", CrystalsExperiments.signers(true));
  }

  @Test
  void newHopeHidesBothSecrets() throws Exception {
    assertQuiet("NewHope, keys", Experiments.newHopeKeys());
    assertQuiet("NewHope, noise", Experiments.newHopeNoise());
  }

  @ParameterizedTest
  @CsvSource(textBlock = PROVERS)
  void proverHidesTheKey(String algorithm, String set) throws Exception {
    assertQuiet(set + ", keys", Experiments.provers(algorithm, set));
  }

  @Test
  void zkbHidesTheWitness() throws Exception {
    assertQuiet("Picnic, keys", Experiments.signers("Picnic", "Picnic-L1-FS"));
    assertQuiet("ZKB++, witnesses", Experiments.witnesses());
  }

  private static void assertQuiet(String name, Experiment experiment) throws Exception {
    assertThat(measure(name, experiment)).as(name).isLessThan(FixedAgainstRandom.THRESHOLD);
  }

  private static double measure(String name, Experiment experiment) throws Exception {
    double t = FixedAgainstRandom.measure(experiment, Integer.getInteger("flexipq.timing"));
    System.out.printf("%s: |t| = %.1f%n", name, t);
    return t;
  }
}
