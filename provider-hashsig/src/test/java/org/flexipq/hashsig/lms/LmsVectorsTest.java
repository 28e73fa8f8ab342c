package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.sha256;
import static org.flexipq.hashsig.StatefulKeys.sign;
import static org.flexipq.hashsig.StatefulKeys.verifies;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.SystemProperty;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The outside vectors. Certificates and CMS are with the examples, which have bcpkix. */
class LmsVectorsTest {
  @Test
  void all80SetsHaveTheStandardsTypecodesAndSizes() throws Exception {
    List<String> names = new ArrayList<>();
    for (Vector vector : Vector.read("lms/parameter-sets.txt")) {
      HssParameters set = setOf(vector);
      LmsParameters tree = set.top();
      names.add(set.name());

      assertThat(List.of(tree.lmsType(), tree.otsType(), tree.n(), tree.h(), tree.w(), tree.p()))
          .isEqualTo(
              List.of("lms_type", "ots_type", "n", "h", "w", "p").stream()
                  .map(vector::integer)
                  .toList());
      assertThat(LmsParameters.ofTypes(tree.lmsType(), tree.otsType())).isEqualTo(tree);
      assertThat(set.publicKeySize()).isEqualTo(4 + vector.integer("public_key_bytes"));
      assertThat(set.outputSize()).isEqualTo(4 + vector.integer("signature_bytes"));
    }
    assertThat(Registry.getStandardAlgParams("LMS")).containsAll(names);
    assertThat(names).hasSize(80).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nistsSeedsGiveItsPublicKeys(boolean lanes) throws Exception {
    try (var unused = new SystemProperty("flexipq.lanes", lanes)) {
      for (Vector vector : Vector.read("lms/acvp-keygen.txt")) {
        var spec =
            new RawKeySpec(setOf(vector), Bytes.concat(vector.bytes("seed"), vector.bytes("i")));
        StatefulKey key = (StatefulKey) Registry.getKeyFactory("LMS").generatePrivate(spec);

        assertThat(key.publicKey().otherEncodings().get("raw-bare"))
            .as("%s", vector)
            .isEqualTo(vector.bytes("public_key"));
      }
    }
  }

  @Test
  void nistsBareSignaturesGetItsVerdicts() throws Exception {
    for (Vector vector : Vector.read("lms/acvp-verify.txt")) {
      var spec = new RawKeySpec(setOf(vector), vector.bytes("public_key"));
      var key = Registry.getKeyFactory("LMS").generatePublic(spec);
      byte[] message = vector.bytes("message");
      byte[] bare = vector.bytes("signature");

      assertThat(LmsKeys.verifiesBare(key, message, bare))
          .as("%s", vector)
          .isEqualTo(isValid(vector))
          .isEqualTo(verifies(key, message, Bytes.concat(new byte[4], bare)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"lms/rfc.txt", "lms/hss-verify.txt"})
  void hssSignaturesGetTheirVerdicts(String file) throws Exception {
    for (Vector vector : Vector.read(file)) {
      HssPublicKey key = HssPublicKey.decode(vector.bytes("public_key"));

      assertThat(verifies(key, vector.bytes("message"), vector.bytes("signature")))
          .as("%s", vector)
          .isEqualTo(isValid(vector));
    }
  }

  @Test
  void seedsOfTheRfcsGiveTheirSignatures() throws Exception {
    List<Vector> seeded = Vector.read("lms/rfc.txt").stream().filter(v -> v.has("seed")).toList();
    assertThat(seeded).isNotEmpty();
    for (Vector vector : seeded) {
      HssPublicKey publicKey = HssPublicKey.decode(vector.bytes("public_key"));
      HssParameters set = LmsKeys.setOfTypes(vector.text("levels"));
      StatefulKey key = LmsKeys.fromSeed(set, publicKey.top().identifier(), vector.bytes("seed"));

      assertThat(key.publicKey()).isEqualTo(publicKey);
      assertThat(sign(at(key, vector.number("index")), vector.bytes("message")))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signature"));
    }
  }

  @Test
  void intermediateValuesAgree() throws Exception {
    for (Vector vector : Vector.read("lms/intermediates.txt")) {
      HssParameters set = LmsKeys.setOfTypes(vector.text("levels"));
      try (LmsTree tree = new LmsTree(set.top(), vector.bytes("i"), vector.bytes("seed"));
          LmsTree child = tree.child(2, set.top())) {
        assertThat(tree.leaves(2, 1)).isEqualTo(vector.bytes("node34"));
        assertThat(tree.parents(tree.leaves(2, 2), 0, 1)).isEqualTo(vector.bytes("node17"));
        assertThat(child.identifier()).isEqualTo(vector.bytes("child_i"));
        assertThat(child.hasSeed(vector.bytes("child_seed"))).isTrue();
      }
      StatefulKey key = LmsKeys.fromSeed(set, vector.bytes("i"), vector.bytes("seed"));
      assertThat(sha256(sign(at(key, 2), vector.bytes("message"))))
          .isEqualTo(vector.bytes("signature_sha256"));
    }
  }

  @Test
  void bouncyCastlesKeysGoOnSigning() throws Exception {
    for (Vector vector : Vector.read("lms/bc-keys.txt")) {
      StatefulKey key = (StatefulKey) KeyFiles.decode(vector.bytes("private_key"));

      assertThat(key.publicKey()).isEqualTo(KeyFiles.decode(vector.bytes("public_key")));
      assertGoesOn(key, vector);
    }
  }

  @Test
  void keysOfHashSigsGoOnSigningUnlessTheyAreFromBefore2019(@TempDir Path directory)
      throws Exception {
    for (Vector vector : Vector.read("lms/hash-sigs-keys.txt")) {
      Path file = Files.write(directory.resolve("key.prv"), vector.bytes("private_key"));
      Files.write(directory.resolve("key.pub"), vector.bytes("public_key"));

      if (vector.integer("method") == 2) {
        assertGoesOn((StatefulKey) KeyFiles.read(file), vector);
      } else {
        assertThatThrownBy(() -> KeyFiles.read(file))
            .isInstanceOf(InvalidKeySpecException.class)
            .hasMessageContaining("before June 2019");
      }
    }
  }

  private static void assertGoesOn(StatefulKey imported, Vector vector) throws Exception {
    long remaining = vector.number("remaining");
    assertThat(imported.isForeign()).isTrue();
    assertThat(imported.parameterSet()).isEqualTo(LmsKeys.setOfTypes(vector.text("levels")));
    assertThat(imported.range().first()).as("%s", vector).isEqualTo(vector.number("index"));
    assertThat(imported.range().size()).as("%s", vector).isEqualTo(remaining);
    if (remaining == 0) {
      assertThatThrownBy(() -> at(imported, vector.number("index")))
          .isInstanceOf(KeyExhaustedException.class);
      return;
    }
    StatefulKey key = at(imported, vector.number("index"));
    assertThat(sha256(sign(key, vector.bytes("message"))))
        .as("%s", vector)
        .isEqualTo(vector.bytes("signature_sha256"));
    StatefulKey converted = ((StatefulKey) KeyFiles.decode(key.getEncoded())).using(key.counters());
    if (remaining > 1) {
      assertThat(sha256(sign(converted, vector.bytes("message2"))))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signature2_sha256"));
    }
  }

  /** Reads names such as LMS_SHAKE_M24_H10 and LMOTS_SHAKE_N24_W4. */
  private static HssParameters setOf(Vector vector) {
    String ots = vector.text("ots");
    return LmsKeys.set(
        vector.text("lms").replace("LMS_", "LMS-").replace("_H", "-H")
            + ots.substring(ots.lastIndexOf('W')));
  }

  private static boolean isValid(Vector vector) {
    return Boolean.parseBoolean(vector.text("valid"));
  }
}
