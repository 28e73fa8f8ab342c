package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HssParametersTest {
  @Test
  void all80SetsAreListedUnderEachNameOfTheAlgorithm() {
    List<String> names =
        LmsParameters.all().stream().map(tree -> new HssParameters(List.of(tree)).name()).toList();

    assertThat(names).hasSize(80);
    for (String algorithm : List.of("HSS/LMS", "LMS", "HSS")) {
      assertThat(Registry.getStandardAlgParams(algorithm))
          .startsWith("LMS-SHA256_M32-H10W4")
          .containsAll(names);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "lms-sha256_m24-h15w4, LMS-SHA256_M24-H15W4, 192, 1624",
    "HSS-SHAKE_M32-H5W8, LMS-SHAKE_M32-H5W8, 256, 1296",
    "HSS-SHA256_M32-H5W8-SHA256_M32-H5W8, HSS-SHA256_M32-H5W8-H5W8, 256, 2644",
    "HSS-SHA256_M32-H5W8-SHAKE_M24-H5W8, HSS-SHA256_M32-H5W8-SHAKE_M24-H5W8, 192, 2124",
    "hss-sha256_m32-h5w8-any, HSS-SHA256_M32-H5W8-ANY, 256, 10676"
  })
  void nameGivesTheSet(String typed, String name, int bits, int signatureSize) throws Exception {
    ParameterSet set = Registry.getParameterSet(typed);

    assertThat(set.name()).isEqualTo(name);
    assertThat(set.label().bits()).isEqualTo(bits);
    assertThat(set.outputSize()).isEqualTo(signatureSize);
  }

  @ParameterizedTest
  @CsvSource({
    "LMS-SHA256_M32-H12W4, not 12",
    "LMS-SHA256_M32-H10W16, not 16",
    "LMS-SHA256_M32-H5W4-H5W4, no parameter set is named",
    "LMS-SHA512_M64-H5W4, no parameter set is named",
    "LMS_SHA256_M32_H10, write one as LMS-SHA256_M32-H10W4",
    "HSS-H5W4, no parameter set is named",
    "HSS-SHA256_M32, no parameter set is named",
    "HSS-, no parameter set is named",
    "HSS-SHA256_M32-H5W4-, no parameter set is named",
    "HSS-SHA256_M32-H5W4-H5W4-ANY, no parameter set is named",
    "HSS-SHA256_M32-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1, 1 to 8 levels",
    "HSS-SHA256_M32-H5W4-SHAKE_M32-H5W4, mixes hash families",
    "HSS-SHA256_M32-H5W4-ANY, describes a public key"
  })
  void generatorRefusesANameWithItsReason(String name, String reason) {
    assertThatThrownBy(() -> Registry.generateKeyPair(name))
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void decodedPublicKeyClaimsNothingOfTheLowerLevels() throws Exception {
    var key = LmsKeys.seeded("HSS-SHA256_M24-H5W2-H5W4-H5W1").publicKey();
    FlexiKey decoded = (FlexiKey) KeyFiles.decode(key.getEncoded());

    assertThat(decoded).isEqualTo(key);
    assertThat(decoded.fingerprint()).isEqualTo(key.fingerprint());
    assertThat(decoded.parameterSet())
        .isEqualTo(Registry.getParameterSet("HSS-SHA256_M24-H5W2-ANY-ANY"));
  }
}
