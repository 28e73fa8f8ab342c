package org.flexipq.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.flexipq.api.internal.Scheme;
import org.junit.jupiter.api.Test;

/** {@link TimingLeakTest} is opt-in, so this checks in every build that it forgets no scheme. */
class TimedSchemesTest {
  /**
   * The hash-based schemes only hash their secrets. The original McEliece has the decoder that is
   * timed in Kobara-Imai, and ML-DSA's pre-hash form has its pure form's signer.
   */
  private static final List<String> NOT_TIMED =
      List.of(
          "XMSS",
          "XMSSMT",
          "HSS/LMS",
          "SLH-DSA",
          "HASH-SLH-DSA",
          "CMSS",
          "SPHINCS256",
          "McEliece",
          "HASH-ML-DSA");

  @Test
  void everySchemeIsTimedOrHasAReasonNotToBe() {
    assertThat(
            Scheme.all().stream()
                .map(Scheme::name)
                .filter(name -> !TimingLeakTest.schemes().contains(name))
                .filter(name -> !NOT_TIMED.contains(name)))
        .as("add each to TimingLeakTest or, with the reason, to TimedSchemesTest.NOT_TIMED")
        .isEmpty();
  }
}
