package org.flexipq.lattice.ntru;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.SecureRandom;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NtruVectorsTest {
  @ParameterizedTest
  @CsvSource({"binary, BIN-", "eess, ''", "bc, BC-"})
  void everyRecordHoldsWithEveryMultiplication(String file, String prefix) throws Exception {
    for (Vector vector : Vector.read("ntru/" + file + ".txt")) {
      FlexiPrivateKey key = (FlexiPrivateKey) KeyFiles.decode(vector.bytes("privateKey"));

      assertThat(key.parameterSet().name()).isEqualTo(prefix + vector.text("set"));
      assertThat(key.getEncoded()).isEqualTo(vector.bytes("privateKey"));
      for (NtruMultiplication method : NtruMultiplication.values()) {
        if (Boolean.parseBoolean(vector.text("valid"))) {
          assertValid(vector, key, method);
        } else {
          Ntru.assertRefused(key, vector.bytes("ciphertext"), method);
        }
      }
    }
  }

  private static void assertValid(Vector vector, FlexiPrivateKey key, NtruMultiplication method)
      throws GeneralSecurityException {
    SecureRandom random =
        vector.has("bRejected")
            ? Samples.replaying(vector.bytes("bRejected"), vector.bytes("b"))
            : Samples.replaying(vector.bytes("b"));
    Key publicKey = KeyFiles.decode(vector.bytes("publicKey"));

    assertThat(key.publicKey().getEncoded()).isEqualTo(vector.bytes("publicKey"));
    assertThat(Ntru.encrypt(publicKey, vector.bytes("message"), method, random))
        .as("%s", vector)
        .isEqualTo(vector.bytes("ciphertext"));
    assertThat(Ntru.decrypt(key, vector.bytes("ciphertext"), method))
        .isEqualTo(vector.bytes("message"));
  }
}
