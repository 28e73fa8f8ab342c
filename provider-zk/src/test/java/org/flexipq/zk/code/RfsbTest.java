package org.flexipq.zk.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RfsbTest {
  @ParameterizedTest
  @CsvSource({
    "0, 6e671c125ccab38181f431eb3ca67e32b4eea2324400d11dce9afa1bbb74f686",
    "40, b979719c5ebc10560672caf3b88fab61bf96a5ba211256bccec31d0eff3ae013",
    "41, 51becf6a0468981eff6a2784b572635eeb479682e889dd43b063d4db9138d5db",
    "48, c47ba730972c9288ed8f7b2ce424c9e4024355be8d055cfc81d09493e976d066",
    "200, 63fd19a1023e0b6d4305704e18a798db8cd08fd636c64480df6361066bfd554e"
  })
  void countingBytesHaveTheirKnownDigests(int length, String digest) throws Exception {
    MessageDigest hash = Registry.getMessageDigest("RFSB-509");
    for (int i = 0; i < length; i++) {
      hash.update(new byte[] {(byte) i});
      hash = hash.copy();
    }

    assertThat(hash.digest()).isEqualTo(HexFormat.of().parseHex(digest));
  }

  @Test
  void checksumIsThatOfSupercop() throws Exception {
    MessageDigest hash = Registry.getMessageDigest("RFSB-509");
    byte[] message = new byte[4096];
    for (int length = 0; length < message.length; length++) {
      hash.update(message, 0, length);
      byte[] digest = hash.digest();
      for (int j = 0; j < length; j++) {
        message[j] ^= digest[j % 32];
      }
      message[length] = digest[0];
    }

    assertThat(HexFormat.of().formatHex(hash.digest(message)))
        .isEqualTo("deab67dfff6b5422e7d6804dbbb38b7ac89b092fbe445363f469af45580aca63");
  }
}
