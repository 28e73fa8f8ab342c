package org.flexipq.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.spec.InvalidKeySpecException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DerTest {
  @ParameterizedTest
  @CsvSource({
    "'', cut short",
    "3003020100ff, 1 bytes after its end",
    "3005020100, cut short",
    "30847fffffff, cut short",
    "3080020100 0000, a length in its ASN.1 is malformed",
    "3003 0202 0100, malformed",
    "0600, malformed"
  })
  void malformedEncodingNamesItsFault(String hex, String fault) {
    assertThatThrownBy(() -> Der.parse(HexFormat.of().parseHex(hex.replace(" ", ""))))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void nestingIsLimited() throws Exception {
    Der nested = Der.integerOf(7);
    for (int depth = 1; depth < 16; depth++) {
      nested = Der.sequenceOf(nested);
    }
    assertThat(Der.parse(nested.encode()).encode()).isEqualTo(nested.encode());

    byte[] tooDeep = Der.sequenceOf(nested).encode();
    assertThatThrownBy(() -> Der.parse(tooDeep)).hasMessageContaining("limit of 16 levels");
  }

  @Test
  void sizeIsLimited() {
    assertThatThrownBy(() -> Der.parse(new byte[Der.MAX_SIZE + 1]))
        .hasMessageContaining("limit of 16 MiB");
  }
}
