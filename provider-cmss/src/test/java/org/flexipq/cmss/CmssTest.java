package org.flexipq.cmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.EvolvingKey;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CmssTest {
  private static final byte[] MESSAGE = Samples.bytes(50, 1);

  @Test
  void seedsGiveFlexiProvidersKeysAndSignatures() throws Exception {
    for (Vector vector : Vector.read("cmss/keygen.txt")) {
      CmssParameters set =
          ((CmssPublicKey) KeyFiles.decode(vector.bytes("public_key")))
              .parameterSet()
              .withHeight(vector.integer("height"));
      KeySpec seeds =
          new RawKeySpec(set, Bytes.concat(vector.bytes("seed_main"), vector.bytes("seed_sub")));
      StatefulKey key = at((StatefulKey) Registry.getKeyFactory("CMSS").generatePrivate(seeds), 0);

      assertThat(key.publicKey().getEncoded())
          .as("%s", vector)
          .isEqualTo(vector.bytes("public_key"));
      assertThat(sha256(sign(vector.text("algorithm"), key, vector.bytes("message"))))
          .isEqualTo(vector.bytes("signature_sha256"));
    }
  }

  @Test
  void verdictsMatch() throws Exception {
    for (Vector vector : Vector.read("cmss/verify.txt")) {
      for (String algorithm : List.of("CMSS", vector.text("algorithm"))) {
        Signature verifier = Registry.getSignature(algorithm);
        verifier.initVerify((PublicKey) KeyFiles.decode(vector.bytes("public_key")));
        assertThat(verifier.verify(vector.bytes("message"), vector.bytes("signature")))
            .as("%s", vector)
            .isEqualTo(Boolean.parseBoolean(vector.text("valid")));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"as imported", "reloaded", "evolved", "logarithmic"})
  void flexiProvidersKeysGoOnInMidLife(String treatment) throws Exception {
    for (Vector vector : Vector.read("cmss/continue.txt")) {
      StatefulKey imported = (StatefulKey) KeyFiles.decode(vector.bytes("private_key"));
      assertThat(imported.isForeign()).isTrue();
      assertThat(imported.range().first()).isEqualTo(vector.number("used"));
      assertThat(imported.publicKey().getEncoded())
          .as("%s", vector)
          .isEqualTo(vector.bytes("public_key"));
      StatefulKey key =
          at(
              treatment.equals("logarithmic") ? imported.withLogarithmicTraversal(2) : imported,
              vector.number("used"));

      for (int i = 0; i < vector.integer("count"); i++) {
        key =
            treatment.equals("evolved")
                ? evolved(key)
                : treatment.equals("reloaded") ? reloaded(key) : key;
        assertThat(sha256(sign(vector.text("algorithm"), key, vector.bytes("message_" + i))))
            .as("%s, %d", vector, i)
            .isEqualTo(vector.bytes("signature_sha256_" + i));
      }
      assertThat(key.signaturesLeft() == 0)
          .isEqualTo(Boolean.parseBoolean(vector.text("exhausted")));
    }
  }

  @Test
  void importedKeyWithADamagedSeedOrIndexIsRefused() throws Exception {
    byte[] good = Vector.read("cmss/continue.txt").get(0).bytes("private_key");
    List<Der> fields = Der.parse(KeyInfo.parse(good).key()).sequence(15, 15);

    for (int field : new int[] {1, 2, 3, 4, 5, 10}) {
      Der[] damaged = fields.toArray(Der[]::new);
      byte[] bytes = damaged[field].encode();
      damaged[field] = Der.parse(Samples.flipped(bytes, bytes.length - 1));
      byte[] encoding =
          KeyInfo.encodePrivate(CmssRegistrar.OID, Der.NULL, Der.sequenceOf(damaged).encode());
      // Neither the good key's trees nor those of a refused load may spare a check.
      try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 16)) {
        KeyFiles.decode(good);
        for (int load = 0; load < 2; load++) {
          assertThatThrownBy(() -> KeyFiles.decode(encoding))
              .as("field %d", field)
              .isInstanceOf(InvalidKeySpecException.class);
        }
      }
    }
  }

  @Test
  void noChangedByteOfAnImportedKeyGivesAnotherKey() throws Exception {
    Vector vector = Vector.read("cmss/continue.txt").get(4);
    byte[] good = vector.bytes("private_key");

    for (int position = 0; position < good.length; position += 7) {
      byte[] damaged = Samples.flipped(good, position);
      assertThat(
              catchThrowable(
                  () ->
                      assertThat(((StatefulKey) KeyFiles.decode(damaged)).publicKey().getEncoded())
                          .isEqualTo(vector.bytes("public_key"))))
          .satisfiesAnyOf(
              e -> assertThat(e).isNull(),
              e -> assertThat(e).isInstanceOf(InvalidKeySpecException.class));
    }
  }

  @Test
  void evolvedKeyKeepsItsBlockAndSignsWithManyLevelsRetained() throws Exception {
    StatefulKey key = at(generate("CMSS-SHA1-w1-2x12"), 9 << 12);
    key = key.using(key.counters().withBlocksUpTo(8));
    sign("CMSS", key, MESSAGE);
    sign("CMSS", key, MESSAGE);
    long left = key.signaturesLeft();

    StatefulKey evolved = evolved(key).withLogarithmicTraversal(12);

    assertThat(evolved.signaturesLeft()).isEqualTo(left);
    assertThat(sign("CMSS", evolved, MESSAGE))
        .isEqualTo(sign("CMSS", at(key, (9 << 12) + 2), MESSAGE));
  }

  @Test
  void laterVariantsAreRefusedByName() {
    byte[] encoding = FlexiProviderEncoding.encodePublic(new CmssParameters(117, 0), new byte[32]);

    assertThatThrownBy(() -> KeyFiles.decode(encoding)).hasMessageContaining("LM-OTS");
  }

  @ParameterizedTest
  @CsvSource({
    "CMSS-SHA1-w3-2x1, 0, 4",
    "CMSS-SHA384-w1-2x3, 0, 64",
    "CMSS-SHA1-w2-2x12, 4090, 4102"
  })
  void keyEvolvedAtEachIndexMakesTheOriginalsSignatures(String set, long first, long end)
      throws Exception {
    StatefulKey original = at(generate(set), first);
    StatefulKey evolving = at(original, first);
    StatefulKey logarithmic = at(evolved(original).withLogarithmicTraversal(3), first);
    Signature verifier = Registry.getSignature("CMSS");
    verifier.initVerify((PublicKey) KeyFiles.decode(original.publicKey().getEncoded()));

    for (long index = first; index < end; index++) {
      evolving = reloaded(evolved(evolving));
      byte[] signature = sign("CMSS", original, MESSAGE);
      assertThat(sign("CMSS", evolving, MESSAGE))
          .isEqualTo(signature)
          .isEqualTo(sign("CMSS", logarithmic, MESSAGE));
      assertThat(verifier.verify(MESSAGE, signature)).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource(OneTimeSeeds.Chaining.class)
  void evolvedKeyHoldsNoEarlierSeedAndCannotSignEarlier(OneTimeSeeds.Chaining chaining)
      throws Exception {
    CmssParameters set = CmssParameters.named("CMSS-SHA256-w2-2x3");
    var original =
        (CmssPrivateKey)
            at(
                CmssPrivateKey.generate(
                    set, chaining, Samples.bytes(32, 1), Samples.bytes(32, 2), Progress.NONE),
                21);
    Winternitz prng = new Winternitz(original.publicKey().parameterSet());
    OneTimeSeeds seeds = Seeds.of(original);
    List<byte[]> earlier =
        new ArrayList<>(List.of(seeds.mainState(1, prng), seeds.mainState(2, prng)));
    earlier.add(Samples.bytes(32, 1));
    earlier.addAll(earlier.stream().map(prng::hash).toList()); // the main chain's outputs
    earlier.addAll(List.of(seeds.ofMainLeaves(1, 2, prng)));
    for (int index = 0; index < 21; index++) {
      earlier.add(seeds.subState(index / 8, index % 8, prng));
      earlier.add(seeds.ofLeaves(index / 8, index % 8, 1, prng)[0]);
    }

    CmssPrivateKey evolved = (CmssPrivateKey) evolved(original);

    HexFormat hex = HexFormat.of();
    assertThat(hex.formatHex(original.getEncoded())).contains(hex.formatHex(earlier.get(0)));
    assertThat(hex.formatHex(evolved.getEncoded()))
        .doesNotContain(earlier.stream().map(hex::formatHex).toList());
    assertThatThrownBy(() -> at(evolved, 20)).hasMessageContaining("outside the range");
    assertThatThrownBy(() -> Seeds.of(evolved).ofLeaves(2, 4, 1, prng))
        .hasMessageContaining("no longer holds");
    assertThatThrownBy(() -> Seeds.of(evolved).ofMainLeaves(2, 1, prng))
        .hasMessageContaining("no longer holds");
  }

  @Test
  void noTwoOneTimeKeysOfANewKeyShareASeed() throws Exception {
    CmssPrivateKey key = (CmssPrivateKey) generate("CMSS-SHA256-w2-2x3");
    Winternitz prng = new Winternitz(key.publicKey().parameterSet());
    List<byte[]> all = new ArrayList<>(List.of(Seeds.of(key).ofMainLeaves(1, 7, prng)));
    for (int subtree = 7; subtree >= 0; subtree--) {
      all.addAll(List.of(Seeds.of(key).ofLeaves(subtree, 0, 8, prng)));
    }

    assertThat(all.stream().map(HexFormat.of()::formatHex)).hasSize(71).doesNotHaveDuplicates();
  }

  @Test
  void destroyWhileEvolvingRefusesAndThenWipesTheSeeds() throws Exception {
    byte[] mainSeed = Samples.bytes(32, 1);
    byte[] subSeed = Samples.bytes(32, 2);
    CmssPrivateKey key =
        CmssPrivateKey.generate(
            CmssParameters.named("CMSS-SHA256-w2-2x3"),
            OneTimeSeeds.Chaining.FLEXIPROVIDER,
            mainSeed,
            subSeed,
            Progress.NONE);
    key.adopt(21);
    Progress destroying =
        (done, total) -> {
          key.destroy();
          assertThat(List.of(mainSeed, subSeed)).doesNotContain(new byte[32]);
        };

    assertThatThrownBy(() -> key.evolve(destroying))
        .isInstanceOf(SignatureException.class)
        .hasMessage("the key has been destroyed");

    assertThat(List.of(mainSeed, subSeed)).containsOnly(new byte[32]);
  }

  @Test
  void flexiProvidersGeneratorNamesTakeAHeightAndSha1IsLegacy() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("CMSSwithSHA1andWinternitzOTS_3");
    generator.initialize(4, null);

    ParameterSet set = ((FlexiKey) generator.genKeyPair().getPrivate()).parameterSet();

    assertThat(set.name()).isEqualTo("CMSS-SHA1-w3-2x4");
    assertThat(set.label()).hasToString("legacy, 61 bits, needs collision resistance");
    assertThatThrownBy(() -> generator.initialize(CmssParameters.DEFAULT))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  @EnabledIfSystemProperty(
      named = "flexipq.tall",
      matches = "true",
      disabledReason = "takes minutes")
  void keyOfTwoToTheFortySignsAtBothEnds() throws Exception {
    long start = System.nanoTime();
    StatefulKey key = generate("CMSS-SHA256-w2-2x20");
    System.out.printf(
        "2^40 key generated in %d s%n", Duration.ofNanos(System.nanoTime() - start).toSeconds());
    Signature verifier = Registry.getSignature("CMSS");
    verifier.initVerify(key.publicKey());

    for (long index : new long[] {0, (1L << 40) - 1}) {
      assertThat(verifier.verify(MESSAGE, sign("CMSS", at(reloaded(key), index), MESSAGE)))
          .isTrue();
    }
  }

  private static StatefulKey generate(String set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("CMSS");
    generator.initialize(new NamedParameterSpec(set));
    return (StatefulKey) generator.genKeyPair().getPrivate();
  }

  private static StatefulKey at(StatefulKey key, long index) throws StateException {
    StatefulKey copy = key.using(Counters.in(StateStore.inMemory()).withWarningAt(0));
    copy.adopt(index);
    return copy;
  }

  private static StatefulKey evolved(StatefulKey key) throws SignatureException {
    return ((EvolvingKey) key).evolve(Progress.NONE);
  }

  private static StatefulKey reloaded(StatefulKey key) throws GeneralSecurityException {
    return ((StatefulKey) KeyFiles.decode(key.getEncoded())).using(key.counters());
  }

  private static byte[] sign(String algorithm, PrivateKey key, byte[] message)
      throws GeneralSecurityException {
    Signature signer = Registry.getSignature(algorithm);
    signer.initSign(key);
    return signer.sign(message);
  }

  private static byte[] sha256(byte[] bytes) throws NoSuchAlgorithmException {
    return Registry.getMessageDigest("SHA-256").digest(bytes);
  }
}
