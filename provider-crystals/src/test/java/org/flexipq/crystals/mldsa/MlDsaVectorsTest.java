package org.flexipq.crystals.mldsa;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.security.PrivateKey;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.api.spec.PreHashSpec;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.crystals.Keys;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** NIST's, OpenSSL's and C2SP's vectors. Those of encodings are in the tests of the keys. */
class MlDsaVectorsTest {
  private static final String EXTERNAL_MU = "ML-DSA-EXTERNAL-MU";

  @Test
  void seedsGiveNistsKeys() throws Exception {
    for (Vector vector : Vector.read("mldsa/keygen.txt")) {
      KeyPair keys = Keys.fromSeed(vector.text("set"), vector.bytes("seed"));

      assertThat(Keys.raw(keys.getPublic())).as("%s", vector).isEqualTo(vector.bytes("publicKey"));
      assertThat(Keys.expanded(keys.getPrivate())).isEqualTo(vector.bytes("expandedKey"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sign.txt", "openssl-sign.txt"})
  void signaturesAreThePublishedOnesFromTheMessageAndFromMu(String file) throws Exception {
    for (Vector vector : Vector.read("mldsa/" + file)) {
      byte[] raw = vector.bytes(vector.has("seed") ? "seed" : "expandedKey");
      var key = (FlexiPrivateKey) Keys.rawPrivate(vector.text("set"), raw);
      byte[] rnd = vector.has("random") ? vector.bytes("random") : new byte[32];
      Signature engine = engine(vector);
      Signature ofMu = Registry.getSignature(EXTERNAL_MU);

      engine.initSign(key, Samples.replaying(rnd));
      ofMu.initSign(key, Samples.replaying(rnd));

      assertThat(engine.sign(input(vector))).as("%s", vector).isEqualTo(vector.bytes("signature"));
      assertThat(ofMu.sign(vector.bytes("mu"))).isEqualTo(vector.bytes("signature"));
      engine.initVerify(key.publicKey());
      assertThat(engine.verify(input(vector), vector.bytes("signature"))).isTrue();
      if (vector.text("mode").equals("pure")) {
        assertThat(ExternalMu.of(key.publicKey(), vector.bytes("context"), input(vector)))
            .isEqualTo(vector.bytes("mu"));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify.txt", "malformed.txt"})
  void verdictsAreThePublishedOnes(String file) throws Exception {
    for (Vector vector : Vector.read("mldsa/" + file)) {
      Signature verifier = engine(vector);
      verifier.initVerify(Keys.rawPublic(vector.text("set"), vector.bytes("publicKey")));

      assertThat(verifier.verify(input(vector), vector.bytes("signature")))
          .as("%s: %s", vector, vector.text("reason"))
          .isEqualTo(Boolean.parseBoolean(vector.text("valid")));
    }
  }

  @Test
  void rareRejectionsAndLongRunsGiveNistsSignatures() throws Exception {
    for (Vector vector : Vector.read("mldsa/rejections.txt")) {
      PrivateKey key = Keys.rawPrivate(vector.text("set"), vector.bytes("seed"));

      byte[] signature = signDeterministically(EXTERNAL_MU, key, vector.bytes("mu"));

      assertThat(HashFunction.rawJdk("SHA-256").digest(signature))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signatureSha256"));
    }
  }

  @Test
  void thousandsOfSeededRunsFoldIntoThePublishedHash() throws Exception {
    for (Vector vector : Vector.read("mldsa/accumulated.txt")) {
      Sponge inputs =
          Sponge.shake(HashFunction.SHAKE128).absorb(vector.text("label").getBytes(US_ASCII));
      Sponge outputs = Sponge.shake(HashFunction.SHAKE128);
      for (int i = 0; i < vector.integer("count"); i++) {
        KeyPair keys = Keys.fromSeed(vector.text("set"), inputs.squeeze(32));
        outputs.absorb(Keys.raw(keys.getPublic()));
        outputs.absorb(signDeterministically("ML-DSA", keys.getPrivate(), new byte[0]));
      }
      assertThat(outputs.squeeze(32)).as("%s", vector).isEqualTo(vector.bytes("hash"));
    }
  }

  private static byte[] signDeterministically(String algorithm, PrivateKey key, byte[] input)
      throws Exception {
    Signature signer = Registry.getSignature(algorithm);
    signer.setParameter(HedgingSpec.DETERMINISTIC);
    signer.initSign(key);
    return signer.sign(input);
  }

  private static byte[] input(Vector vector) {
    return vector.bytes(vector.text("mode").equals("mu") ? "mu" : "message");
  }

  private static Signature engine(Vector vector) throws Exception {
    if (vector.text("mode").equals("mu")) {
      return Registry.getSignature(EXTERNAL_MU);
    }
    Signature engine = Registry.getSignature(vector.has("hash") ? "HASH-ML-DSA" : "ML-DSA");
    engine.setParameter(new ContextParameterSpec(vector.bytes("context")));
    if (vector.has("hash")) {
      engine.setParameter(PreHashSpec.of(vector.text("hash")));
    }
    return engine;
  }
}
