package org.flexipq.hashsig.sphincs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.SPHINCS256KeyGenParameterSpec;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.core.hash.ChaChaLanes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SphincsTest {
  private static final byte[] MESSAGE = Samples.bytes(100, 1);

  private final KeyFactory factory;

  SphincsTest() throws NoSuchAlgorithmException {
    factory = Registry.getKeyFactory("SPHINCS256");
  }

  private final Signature plain = SphincsSignature.plain(Scheme.owning("SPHINCS256-SHA2"));

  @Test
  void blakeMatchesAtThePaddingBoundaries() throws Exception {
    for (Vector vector : Vector.read("sphincs256/blake.txt")) {
      byte[] message = new byte[vector.integer("length")];
      for (int i = 0; i < message.length; i++) {
        message[i] = (byte) i;
      }
      assertThat(new Blake(32).digest(message))
          .as("%s", vector)
          .isEqualTo(vector.bytes("blake256"));
      assertThat(new Blake(64).digest(message))
          .as("%s", vector)
          .isEqualTo(vector.bytes("blake512"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"known-answers.txt", "raw.txt"})
  void rawKeysGiveTheKnownAnswers(String file) throws Exception {
    for (Vector vector : Vector.read("sphincs256/" + file)) {
      ParameterSet set =
          (ParameterSet) Registry.getAlgParamSpec("SPHINCS256-" + vector.text("variant"));
      var key =
          (FlexiPrivateKey)
              factory.generatePrivate(new RawKeySpec(set, vector.bytes("private_key")));
      PublicKey publicKey = factory.generatePublic(new RawKeySpec(set, vector.bytes("public_key")));
      plain.initSign(key);

      byte[] signature = plain.sign(vector.bytes("message"));

      assertThat(key.publicKey()).isEqualTo(publicKey);
      assertThat(
              vector.has("signature")
                  ? signature
                  : Registry.getMessageDigest("SHA-256").digest(signature))
          .as("%s", vector)
          .isEqualTo(vector.bytes(vector.has("signature") ? "signature" : "signature_sha256"));
      plain.initVerify(publicKey);
      assertThat(plain.verify(vector.bytes("message"), signature)).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bc-keys.txt", "invalid.txt"})
  void encodedKeysSignAndVerifyAsExpected(String file) throws Exception {
    for (Vector vector : Vector.read("sphincs256/" + file)) {
      Signature engine = Registry.getSignature(vector.text("signature_algorithm"));
      engine.initVerify((PublicKey) KeyFiles.decode(vector.bytes("public_key")));
      assertThat(engine.verify(vector.bytes("message"), vector.bytes("signature")))
          .as("%s", vector)
          .isEqualTo(!vector.has("valid") || Boolean.parseBoolean(vector.text("valid")));
      if (vector.has("private_key")) {
        engine.initSign((PrivateKey) KeyFiles.decode(vector.bytes("private_key")));
        assertThat(engine.sign(vector.bytes("message"))).isEqualTo(vector.bytes("signature"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"SHA512-256, SHA512withSPHINCS256", "SHA3-256, SHA3-512withSPHINCS256"})
  void keysAndSignaturesAreBouncyCastles(String digest, String algorithm) throws Exception {
    Provider peer = new BouncyCastlePQCProvider();
    var generator = java.security.KeyPairGenerator.getInstance("SPHINCS256", peer);
    generator.initialize(new SPHINCS256KeyGenParameterSpec(digest), new SecureRandom());
    KeyPair theirs = generator.generateKeyPair();
    var ours = (FlexiPrivateKey) factory.translateKey(theirs.getPrivate());
    assertThat(ours.getEncoded()).isEqualTo(theirs.getPrivate().getEncoded());
    assertThat(ours.publicKey().getEncoded()).isEqualTo(theirs.getPublic().getEncoded());
    Signature own = Registry.getSignature(algorithm);
    var other = java.security.Signature.getInstance(algorithm, peer);

    for (int length = 0; length < 3; length++) {
      own.initSign(ours);
      byte[] signature = own.sign(new byte[length]);
      other.initSign(theirs.getPrivate());
      other.update(new byte[length]);
      assertThat(other.sign()).isEqualTo(signature);
      other.initVerify(theirs.getPublic());
      other.update(new byte[length]);
      assertThat(other.verify(signature)).isTrue();
      own.initVerify(theirs.getPublic());
      assertThat(own.verify(new byte[length], signature)).isTrue();
    }
  }

  @Test
  void everyNodeAndEveryBitOfTheIndexCounts() throws Exception {
    KeyPair keys = Registry.getKeyPairGenerator("SPHINCS256").genKeyPair();
    plain.initSign(keys.getPrivate());
    byte[] signature = plain.sign(MESSAGE);
    plain.initVerify(keys.getPublic());

    for (int position = 0; position < signature.length; position += 32) {
      assertThat(plain.verify(MESSAGE, Samples.flipped(signature, position))).isFalse();
    }
    for (int bit = 0; bit < 64; bit++) {
      byte[] changed = signature.clone();
      changed[32 + bit / 8] ^= (byte) (1 << bit % 8);
      assertThat(plain.verify(MESSAGE, changed)).isFalse();
    }
  }

  @Test
  void fileSignsAsItsBytesDoUnlessItChangesBetweenTheReadings(@TempDir Path directory)
      throws Exception {
    Path file = Files.write(directory.resolve("file"), MESSAGE);
    byte[] start = Samples.bytes(100_000, 2);
    plain.initSign(Registry.getKeyPairGenerator("SPHINCS256").genKeyPair().getPrivate());
    Progress meddler =
        (done, total) ->
            assertThatCode(() -> Files.write(file, Samples.flipped(MESSAGE, 0)))
                .doesNotThrowAnyException();

    assertThatThrownBy(() -> plain.sign(file, meddler))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("changed");

    plain.update(start);
    assertThat(plain.sign(file))
        .isEqualTo(plain.sign(Bytes.concat(start, Files.readAllBytes(file))));
  }

  @Test
  void lanesAgreeWithOneStateAtATime() {
    int[][] lanes = new int[16][];
    Arrays.setAll(lanes, j -> new Random(j).ints(333).toArray());
    int[][] states = new int[333][];
    Arrays.setAll(states, i -> Stream.of(lanes).mapToInt(word -> word[i]).toArray());

    ChaChaLanes.permute(lanes, 333, ChaCha.ROUNDS);

    for (int i = 0; i < states.length; i++) {
      int lane = i;
      ChaCha.permute(states[i]);
      assertThat(Stream.of(lanes).mapToInt(word -> word[lane]).toArray()).isEqualTo(states[i]);
    }
  }
}
