package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.Key;
import java.util.Collections;
import java.util.List;
import org.flexipq.api.Cipher;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class McElieceVectorsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "bc.txt",
        "bc-11-50.txt.gz",
        "bc-large.txt.gz",
        "flexiprovider.txt",
        "flexiprovider-11-50.txt.gz"
      })
  void oldLibrariesKeysAndCiphertextsWork(String file) throws Exception {
    List<Vector> all = Vector.read("mceliece/" + file);
    for (Vector pair : all.stream().filter(each -> each.has("private_key")).toList()) {
      Key publicKey = KeyFiles.decode(pair.bytes("public_key"));
      FlexiPrivateKey privateKey = (FlexiPrivateKey) KeyFiles.decode(pair.bytes("private_key"));
      assertThat(publicKey.getEncoded()).isEqualTo(pair.bytes("public_key"));
      assertThat(privateKey.getEncoded()).isEqualTo(pair.bytes("private_key"));
      assertThat(privateKey.publicKey()).isEqualTo(publicKey);

      assertThat(all)
          .filteredOn(each -> each.has("ciphertext") && each.text("key").equals(pair.text("key")))
          .isNotEmpty()
          .allSatisfy(vector -> check(vector, privateKey, options(pair)));
    }
  }

  private static McElieceOptions options(Vector pair) {
    if (pair.text("dialect").equals("flexiprovider") && pair.has("digest")) {
      return McElieceOptions.DEFAULT.withDigest(pair.text("digest"));
    }
    return pair.text("dialect").equals("bc-unpadded")
        ? McElieceOptions.DEFAULT.withoutPadding()
        : McElieceOptions.DEFAULT;
  }

  private static void check(Vector vector, FlexiPrivateKey key, McElieceOptions options)
      throws Exception {
    byte[] ciphertext = vector.bytes("ciphertext");
    for (Cipher decrypter : McEliece.decrypters(key, options)) {
      if (vector.text("valid").equals("true")) {
        assertThat(decrypter.doFinal(ciphertext)).isEqualTo(vector.bytes("plaintext"));
      } else {
        McEliece.assertRefused(decrypter, ciphertext);
      }
    }
    if (vector.has("random")) {
      byte[][] always = Collections.nCopies(16, vector.bytes("random")).toArray(byte[][]::new);
      assertThat(
              McEliece.encrypter(key.publicKey(), options, Samples.replaying(always))
                  .doFinal(vector.bytes("plaintext")))
          .isEqualTo(ciphertext);
    }
  }
}
