package org.flexipq.api.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BerLimitsTest {
  private static final byte[] DEEP = hex("3080".repeat(70) + "0000".repeat(70));

  @ParameterizedTest
  @ValueSource(strings = {"3080", "2480", "a080", "0480"})
  void nestingOfIndefiniteLengthsIsLimited(String header) {
    assertAllowed(hex(header.repeat(60) + "0000".repeat(60)));
    assertRefused(hex(header.repeat(70)));
  }

  @ParameterizedTest
  @ValueSource(ints = {0x30, 0x24, 0x04, 0x80})
  void nestingOfDefiniteLengthsIsLimited(int tag) {
    byte[] nested = {};
    for (int depth = 0; depth < 70; depth++) {
      nested = value(tag, nested);
    }

    assertRefused(nested);
  }

  @Test
  void nestingIsFoundWhereverItIsHidden() {
    assertRefused(value(0x03, new byte[1], DEEP));
    assertRefused(value(0x30, value(0x30, hex("ffff")), DEEP));
    byte[][] pieces = new byte[DEEP.length][];
    Arrays.setAll(pieces, i -> new byte[] {4, 1, DEEP[i]});
    assertRefused(value(0x24, pieces));
    assertRefused(Bytes.concat(hex("2480"), Bytes.concat(pieces), hex("0000")));
  }

  @Test
  void numberOfValuesIsLimited() {
    assertAllowed(value(0x30, hex("0500".repeat(999_999))));
    assertRefused(value(0x30, hex("0500".repeat(1_000_000))));
  }

  @Test
  void ciphertextAndMalformedValuesAreLeftToTheParser() {
    for (int seed = 0; seed < 2000; seed++) {
      assertAllowed(Samples.bytes(seed, seed));
      assertAllowed(value(0x24, value(0x04, Samples.bytes(seed, seed))));
    }
    assertAllowed(hex("3088ffffffffffffffff"));
  }

  private static void assertAllowed(byte[] encoding) {
    assertThatCode(() -> BerLimits.check(encoding)).doesNotThrowAnyException();
  }

  private static void assertRefused(byte[] encoding) {
    assertThatThrownBy(() -> BerLimits.check(encoding)).hasMessageContaining("over the limit");
  }

  private static byte[] value(int tag, byte[]... parts) {
    byte[] contents = Bytes.concat(parts);
    return Bytes.concat(hex("%02x84%08x".formatted(tag, contents.length)), contents);
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}
