package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretLengthHashTest {
  @ParameterizedTest
  @ValueSource(strings = {"SHA-1", "SHA-256", "SHA-512"})
  void everyLengthAgreesWithTheJdk(String name) throws Exception {
    SecretLengthHash hash = SecretLengthHash.of(name);
    for (int room : new int[] {0, 55, 56, 111, 112, 128, 301}) {
      for (int length = 0; length <= room; length++) {
        byte[] message = Samples.bytes(length, room);

        assertThat(hash.digest(Arrays.copyOf(message, room), length))
            .isEqualTo(java.security.MessageDigest.getInstance(name).digest(message));
      }
    }
  }
}
