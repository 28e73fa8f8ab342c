package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.HexFormat;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadKeysTest {
  /** Each row replaces one field of a key at (8, 10), by a number or by an edit of its bytes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | 2000000000 |          | its n is 2000000000
          0 | 264        |          | its n is 264
          1 | 175        |          | not a multiple of its m
          1 | 256        |          | its t is 0
          1 | 168        |          | Goppa polynomial has 11 bytes, not 12
          2 | 0          | 01010000 | field polynomial is reducible
          2 | 0          | 09000080 | its m is 31
          3 | 0          | 00       | Goppa polynomial is reducible
          3 | 10         | 02       | not monic
          3 | 0          | 0100010000000000000001 | Goppa polynomial is reducible
          4 | 0          | ffffff7f | does not have 256 entries
          4 | 4          | 0707     | repeats an entry
          5 | 4          | 0707     | repeats an entry
          6 | 0          | ffffff7f | sizes of its matrix
          6 | 8          | 00000000000000000000000000000000000000000000 | S has no inverse
          """)
  void damagedPrivateKeyNamesTheCause(int field, int number, String hex, String cause)
      throws Exception {
    KeyInfo info =
        KeyInfo.parse(McEliece.generate(McEliece.ORIGINAL, "m8-t10").getPrivate().getEncoded());
    Der[] fields = edited(info, field, number, hex);

    assertThatThrownBy(
            () -> KeyFiles.decode(KeyInfo.encodePrivate(info.oid(), null, Der.sequenceOf(fields))))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 248,, do not fit",
    "1, 11,, do not fit",
    "1, 0,, its t is 0",
    "2, 4, 00000080, sizes of its matrix"
  })
  void damagedPublicKeyNamesTheCause(int field, int number, String hex, String cause)
      throws Exception {
    KeyInfo info =
        KeyInfo.parse(McEliece.generate(McEliece.ORIGINAL, "m8-t10").getPublic().getEncoded());
    byte[] key = Der.sequenceOf(edited(info, field, number, hex)).encode();

    assertThatThrownBy(() -> KeyFiles.decode(KeyInfo.encodePublic(info.oid(), null, key)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageMatching(".*(" + cause + "|its n is).*");
  }

  @Test
  void changedBitOfOurOwnMatrixIsNoticed() throws Exception {
    byte[] key = McEliece.generate(McEliece.KI, "m8-t10").getPublic().getEncoded();

    assertThatThrownBy(() -> KeyFiles.decode(Samples.flipped(key, 500)))
        .hasMessageContaining("checksum");
  }

  private static Der[] edited(KeyInfo info, int field, int number, String hex) throws Exception {
    Der[] fields = Der.parse(info.key()).sequence(3, 7).toArray(Der[]::new);
    if (hex == null) {
      fields[field] = Der.integerOf(number);
    } else {
      ByteBuffer.wrap(fields[field].octets()).put(number, HexFormat.of().parseHex(hex));
    }
    return fields;
  }
}
