package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.NamedParameterSpec;
import org.flexipq.api.Registry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmssParametersTest {
  @ParameterizedTest
  @CsvSource({
    "xmss-sha2_10_256, XMSS-SHA2_10_256, 'standard, 256 bits'",
    "XMSS-SHAKE_16_256, XMSS-SHAKE_16_256, 'standard, 128 bits'",
    "XMSSMT-SHAKE256_40/8_192, XMSSMT-SHAKE256_40/8_192, 'standard, 192 bits'",
    "XMSS-SHA2_10_256-W4, XMSS-SHA2_10_256-w4, 'research, 256 bits'",
    "XMSSMT-SHA2_12/3_512, XMSSMT-SHA2_12/3_512, 'research, 512 bits'"
  })
  void namesGiveSetsWithLabels(String typed, String name, String label) {
    XmssParameters set = XmssParameters.named(typed);

    assertThat(set.name()).isEqualTo(name);
    assertThat(set.label()).hasToString(label);
  }

  @ParameterizedTest
  @CsvSource({
    "XMSS, XMSS-SHA2_25_256, over the limit",
    "XMSS, XMSS-SHA2_0_256, does not divide",
    "XMSS, XMSS-SHA3_10_256, no parameter set is named",
    "XMSS, XMSSMT-SHA2_20/2_256, XMSS takes",
    "XMSSMT, XMSSMT-SHA2_20/3_256, does not divide",
    "XMSSMT, XMSSMT-SHA2_20/0_256, does not divide",
    "XMSSMT, XMSSMT-SHA2_64/8_256, over the limit"
  })
  void generatorNamesWhatIsWrongWithASet(String algorithm, String name, String fault) {
    assertThatThrownBy(
            () -> Registry.getKeyPairGenerator(algorithm).initialize(new NamedParameterSpec(name)))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining(fault);
  }
}
