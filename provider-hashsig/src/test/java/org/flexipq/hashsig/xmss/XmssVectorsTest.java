package org.flexipq.hashsig.xmss;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.hashsig.StatefulKeys;
import org.flexipq.testkit.SystemProperty;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The outside vectors, with each hashing engine. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class XmssVectorsTest {
  private final boolean lanes;
  private final SystemProperty engine;

  XmssVectorsTest(boolean lanes) {
    this.lanes = lanes;
    engine = new SystemProperty("flexipq.lanes", lanes);
  }

  @AfterEach
  void restoreEngine() {
    engine.close();
  }

  @Test
  void standardSetsHaveTheirIdsAndSizes() throws Exception {
    List<Vector> vectors = Vector.read("xmss/parameter-sets.txt");
    for (Vector vector : vectors) {
      XmssParameters set = (XmssParameters) Registry.getAlgParamSpec(vector.text("name"));
      assertThat(
              List.of(
                  set.id(),
                  set.n(),
                  set.hash().padding(),
                  set.height(),
                  set.layers(),
                  set.len(),
                  set.publicKeySize(),
                  set.outputSize()))
          .as(set.name())
          .isEqualTo(
              Stream.of("id", "n", "pad", "h", "d", "len", "public_key_bytes", "signature_bytes")
                  .map(vector::integer)
                  .toList());
    }
    assertThat(
            Stream.of("XMSS", "XMSSMT")
                .flatMap(name -> Registry.getStandardAlgParams(name).stream()))
        .containsExactlyInAnyOrderElementsOf(vectors.stream().map(v -> v.text("name")).toList());
  }

  @Test
  void intermediateValuesMatch() throws Exception {
    for (Vector vector : Vector.read("xmss/intermediates.txt")) {
      XmssParameters set = XmssParameters.xmssMt(XmssHash.valueOf(vector.text("family")), 4, 2);
      XmssSeeds seeds = seeds(vector, set, XmssDerivation.SP_800_208);
      XmssTree tree = new XmssTree(set, seeds.publicSeed());
      Address address = new Address(0, 1);
      byte[] leaves = Bytes.concat(vector.bytes("leaf2"), vector.bytes("leaf3"));
      int n = set.n();

      assertThat(tree.hashes().prf(seeds.publicSeed(), vector.bytes("adrs")))
          .isEqualTo(vector.bytes("prf"));
      for (XmssDerivation derivation : XmssDerivation.values()) {
        byte[] starts = tree.wots().secretKeys(seeds(vector, set, derivation), address, 2, 1);
        assertThat(Arrays.copyOfRange(starts, 5 * n, 6 * n))
            .isEqualTo(
                vector.bytes(
                    "chain_start_"
                        + derivation.name().toLowerCase(Locale.ROOT).replace("sp_", "sp")));
      }
      assertThat(Arrays.copyOfRange(tree.wots().publicKeys(seeds, address, 2, 1), 5 * n, 6 * n))
          .isEqualTo(vector.bytes("chain_end"));
      assertThat(XmssTree.hasher(seeds, address).leaves(2, 2)).isEqualTo(leaves);
      assertThat(XmssTree.hasher(seeds, address).parents(leaves, 0, 1))
          .isEqualTo(vector.bytes("parent"));
      assertThat(
              tree.hashes()
                  .messageHash(vector.bytes("r"), vector.bytes("root"), 6)
                  .digest("abc".getBytes(US_ASCII)))
          .startsWith(vector.bytes("h_msg"));
      assertThat(set.digits().of(vector.bytes("h_msg")))
          .containsExactly(digits(vector.bytes("digits")));
    }
  }

  @ParameterizedTest
  @CsvSource({"sign-classic.txt, CLASSIC", "sign-sp800-208.txt, SP_800_208"})
  void seedsGiveTheReferencesRootsAndSignatures(String file, XmssDerivation derivation)
      throws Exception {
    Map<String, StatefulKey> keys = new HashMap<>();
    for (Vector vector : Vector.read("xmss/" + file)) {
      XmssHash hash = XmssHash.valueOf(vector.text("family"));
      int height = vector.integer("h");
      int layers = vector.integer("d");
      XmssParameters set =
          (layers == 1
                  ? XmssParameters.xmss(hash, height)
                  : XmssParameters.xmssMt(hash, height, layers))
              .withW(vector.integer("w"));
      if (!lanes && set.treeHeight() > 5) {
        continue; // These take most of the time, and lower trees cover every hash.
      }
      if (!keys.containsKey(vector.text("root"))) {
        keys.put(vector.text("root"), Keys.fromSeeds(seeds(vector, set, derivation)));
      }
      StatefulKey key = StatefulKeys.at(keys.get(vector.text("root")), vector.number("index"));

      byte[] signature = StatefulKeys.sign(key, vector.bytes("message"));

      assertThat(((XmssPublicKey) key.publicKey()).root())
          .as("%s", vector)
          .isEqualTo(vector.bytes("root"));
      assertThat(StatefulKeys.sha256(signature))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signature_sha256"));
      assertThat(StatefulKeys.verifies(key.publicKey(), vector.bytes("message"), signature))
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify-all-sets.txt", "bc-names.txt"})
  void verdictsMatch(String file) throws Exception {
    for (Vector vector : Vector.read("xmss/" + file)) {
      Signature verifier = Registry.getSignature(vector.text("signature_algorithm"));
      verifier.initVerify(publicKey(vector));

      assertThat(verifier.verify(vector.bytes("message"), vector.bytes("signature")))
          .as("%s", vector)
          .isEqualTo(Boolean.parseBoolean(vector.text("valid")));
    }
  }

  @ParameterizedTest
  @CsvSource({"bc-keys.txt, true", "bc-1.87-n24-nonconforming.txt, false"})
  void bouncyCastlesSignaturesVerifyWhereTheyConform(String file, boolean valid) throws Exception {
    for (Vector vector : Vector.read("xmss/" + file)) {
      if (vector.has("signature")) {
        assertThat(
                StatefulKeys.verifies(
                    publicKey(vector), vector.bytes("message"), vector.bytes("signature")))
            .as("%s", vector)
            .isEqualTo(valid);
      }
    }
  }

  private static int[] digits(byte[] bytes) {
    return IntStream.range(0, bytes.length).map(i -> bytes[i]).toArray();
  }

  private static PublicKey publicKey(Vector vector) throws GeneralSecurityException {
    return Registry.getKeyFactory(vector.text("key_algorithm"))
        .generatePublic(new X509EncodedKeySpec(vector.bytes("public_key")));
  }

  private static XmssSeeds seeds(Vector vector, XmssParameters set, XmssDerivation derivation) {
    return new XmssSeeds(
        set, derivation, vector.bytes("sk_seed"), vector.bytes("sk_prf"), vector.bytes("pub_seed"));
  }
}
