package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HmacTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"SHA1", "SHA224", "SHA256", "SHA384", "SHA512", "SHA512/224", "SHA512/256"})
  void agreesWithTheJdkForKeysAroundTheBlockSizes(String hash) throws Exception {
    Hmac ours = new Hmac("Hmac" + hash);
    var jdk = javax.crypto.Mac.getInstance("Hmac" + hash);

    for (int length : new int[] {200, 129, 128, 127, 65, 64, 63, 1}) {
      byte[] key = Samples.bytes(length, 1);
      ours.init(key);
      jdk.init(new SecretKeySpec(key, "Hmac" + hash));
      for (byte[] message : List.of(Samples.bytes(length, 2), new byte[0])) {
        assertThat(ours.doFinal(message)).isEqualTo(jdk.doFinal(message));
      }
    }
  }
}
