package org.flexipq.crystals.mlkem;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.KEM;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.crystals.Keys;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;

/** NIST's and Go's vectors. Those of encodings are in the tests of the keys. */
class MlKemVectorsTest {
  @Test
  void seedsGiveNistsKeys() throws Exception {
    for (Vector vector : Vector.read("mlkem/keygen.txt")) {
      KeyPair keys = Keys.fromSeed(vector.text("set"), vector.bytes("seed"));

      assertThat(Keys.raw(keys.getPublic())).as("%s", vector).isEqualTo(vector.bytes("publicKey"));
      assertThat(Keys.expanded(keys.getPrivate())).isEqualTo(vector.bytes("expandedKey"));
    }
  }

  @Test
  void encapsulationsAreNists() throws Exception {
    for (Vector vector : Vector.read("mlkem/encapsulate.txt")) {
      KEM.Encapsulated result =
          Keys.encapsulate(
              Keys.rawPublic(vector.text("set"), vector.bytes("publicKey")),
              vector.bytes("random"));

      assertThat(result.encapsulation()).as("%s", vector).isEqualTo(vector.bytes("ciphertext"));
      assertThat(result.secret()).isEqualTo(vector.bytes("sharedSecret"));
    }
  }

  @Test
  void decapsulationsAndRejectionsAreNists() throws Exception {
    for (Vector vector : Vector.read("mlkem/decapsulate.txt")) {
      PrivateKey key = Keys.rawPrivate(vector.text("set"), vector.bytes("expandedKey"));

      assertThat(Keys.decapsulate(key, vector.bytes("ciphertext")))
          .as("%s", vector)
          .isEqualTo(vector.bytes("sharedSecret"));
    }
  }

  @Test
  void keysAreRefusedExactlyWhenTheyFailAKeyCheck() throws Exception {
    for (Vector vector : Vector.read("mlkem/key-checks.txt")) {
      String set = vector.text("set");

      Throwable refusal =
          vector.has("publicKey")
              ? catchThrowable(() -> Keys.rawPublic(set, vector.bytes("publicKey")))
              : catchThrowable(() -> Keys.rawPrivate(set, vector.bytes("expandedKey")));

      if (Boolean.parseBoolean(vector.text("valid"))) {
        assertThat(refusal).as("%s", vector).isNull();
      } else {
        assertThat(refusal).as("%s", vector).isInstanceOf(InvalidKeySpecException.class);
      }
    }
  }

  @Test
  void thousandsOfSeededRunsFoldIntoThePublishedHash() throws Exception {
    for (Vector vector : Vector.read("mlkem/accumulated.txt")) {
      Sponge inputs =
          Sponge.shake(HashFunction.SHAKE128).absorb(vector.text("label").getBytes(US_ASCII));
      Sponge outputs = Sponge.shake(HashFunction.SHAKE128);
      for (int i = 0; i < vector.integer("count"); i++) {
        KeyPair keys = Keys.fromSeed(vector.text("set"), inputs.squeeze(64));
        KEM.Encapsulated sent = Keys.encapsulate(keys.getPublic(), inputs.squeeze(32));
        byte[] noise = inputs.squeeze(sent.encapsulation().length);
        outputs.absorb(Keys.raw(keys.getPublic())).absorb(sent.encapsulation());
        outputs.absorb(sent.secret()).absorb(Keys.decapsulate(keys.getPrivate(), noise));

        assertThat(Keys.decapsulate(keys.getPrivate(), sent.encapsulation()))
            .isEqualTo(sent.secret());
      }
      assertThat(outputs.squeeze(32)).as("%s", vector).isEqualTo(vector.bytes("hash"));
    }
  }
}
