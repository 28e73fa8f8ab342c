package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.List;
import java.util.Locale;
import javax.crypto.KEM;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SeededKey.Form;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ML-KEM and ML-DSA beside the running JDK's own, if it has them. */
class JdkCrystalsTest {
  private static final Provider OURS = new FlexiPQProvider();
  private static final byte[] MESSAGE = Samples.bytes(100, 1);

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM", "ML-DSA", "HASH-ML-DSA"})
  void whereTheJdkHasNoSayANewKeyIsASeed(String algorithm) throws Exception {
    Key ofRegistry = Registry.getKeyPairGenerator(algorithm).genKeyPair().getPrivate();
    Key ofJca = KeyPairGenerator.getInstance(algorithm, OURS).generateKeyPair().getPrivate();

    assertThat(((SeededKey) ofRegistry).form()).isEqualTo(Form.SEED);
    if (Security.getProviders("KeyFactory." + algorithm) == null) {
      assertThat(((SeededKey) ofJca).form()).isEqualTo(Form.SEED);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024", "ML-DSA-44", "ML-DSA-65", "ML-DSA-87"})
  void theGeneratorWritesTheJdksBytesWhateverItsPropertySays(String set) throws Exception {
    Provider jdk = jdk(set);

    assertSameKeys(generate(set, OURS), generate(set, jdk));
    for (String value : List.of("seed", "expandedKey", "BOTH")) {
      try (SystemProperty unused = new SystemProperty(property(set), value)) {
        assertSameKeys(generate(set, OURS), generate(set, jdk));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void thePropertyConvertsAndFailsAsInTheJdk(String set) throws Exception {
    Provider jdk = jdk(set);
    PrivateKey its = generate(set, jdk).getPrivate();
    assumeTrue(its.getEncoded().length < 100, "this JDK has no property, and writes no seeds");

    try (SystemProperty unused = new SystemProperty(property(set), "expandedKey")) {
      assertThat(KeyFactory.getInstance(set, OURS).translateKey(its).getEncoded())
          .isEqualTo(KeyFactory.getInstance(set, jdk).translateKey(its).getEncoded());
    }
    try (SystemProperty unused = new SystemProperty(property(set), "other")) {
      assertThatThrownBy(() -> generate(set, OURS))
          .hasSameClassAs(catchThrowable(() -> generate(set, jdk)));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024", "ML-DSA-44", "ML-DSA-65", "ML-DSA-87"})
  void eachProviderUsesTheOthersKeysAndOpensItsOutput(String set) throws Exception {
    Provider jdk = jdk(set);

    for (Provider maker : List.of(OURS, jdk)) {
      KeyPair keys = generate(set, maker);
      assertInterwork(keys, OURS, jdk);
      assertInterwork(keys, jdk, OURS);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void keysCrossInEveryFormThatTheJdkReads(String set) throws Exception {
    Provider jdk = jdk(set);
    KeyPair keys = Registry.generateKeyPair(set);
    boolean readsSeeds = generate(set, jdk).getPrivate().getEncoded().length < 100;

    for (Form form : readsSeeds ? List.of(Form.values()) : List.of(Form.EXPANDED)) {
      byte[] encoding = ((SeededKey) keys.getPrivate()).inForm(form).getEncoded();
      PrivateKey its =
          KeyFactory.getInstance(set, jdk).generatePrivate(new PKCS8EncodedKeySpec(encoding));

      assertThat(KeyFactory.getInstance(set, OURS).translateKey(its).getEncoded())
          .isEqualTo(encoding);
      assertInterwork(new KeyPair(keys.getPublic(), its), jdk, OURS);
      assertInterwork(new KeyPair(keys.getPublic(), its), OURS, jdk);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void rawSpecsAreTheJdksAndAreReadBack(String set) throws Exception {
    KeyFactory its = KeyFactory.getInstance(set, jdk(set));
    KeyFactory ours = KeyFactory.getInstance(set, OURS);
    KeyPair keys = generate(set, jdk(set));

    for (Key key : List.of(keys.getPublic(), keys.getPrivate())) {
      EncodedKeySpec expected = its.getKeySpec(key, EncodedKeySpec.class);
      EncodedKeySpec spec = ours.getKeySpec(key, EncodedKeySpec.class);
      Key back =
          key instanceof PublicKey ? ours.generatePublic(expected) : ours.generatePrivate(expected);

      assertThat(spec.getFormat()).isEqualTo(expected.getFormat());
      assertThat(spec.getEncoded()).isEqualTo(expected.getEncoded());
      assertThat(back.getEncoded()).isEqualTo(key.getEncoded());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM", "ML-DSA"})
  void keysThatAreSerialisedWithUsInstalledFirstLoadWithoutUs(String family) throws Exception {
    jdk(family);
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    KeyPair keys;
    Security.insertProviderAt(OURS, 1);
    try (ObjectOutputStream out = new ObjectOutputStream(saved)) {
      keys = KeyPairGenerator.getInstance(family).generateKeyPair();
      out.writeObject(keys);
      assertThat(Samples.serialisedCopy(keys.getPrivate())).isInstanceOf(SeededKey.class);
    } finally {
      Security.removeProvider(OURS.getName());
    }

    var loaded =
        (KeyPair) new ObjectInputStream(new ByteArrayInputStream(saved.toByteArray())).readObject();

    assertThat(saved.toString(StandardCharsets.ISO_8859_1)).doesNotContain("flexipq");
    assertSameKeys(keys, loaded);
  }

  @Test
  void aKeyObjectOfTheFormatRawIsTakenIfItSaysItsSet() throws Exception {
    PublicKey key = generate("ML-DSA-44", OURS).getPublic();
    KeyFactory family = KeyFactory.getInstance("ML-DSA", OURS);
    KeyFactory ofSet = KeyFactory.getInstance("ML-DSA-44", OURS);
    byte[] pk = family.getKeySpec(key, EncodedKeySpec.class).getEncoded();
    NamedParameterSpec set = new NamedParameterSpec("ML-DSA-44");

    assertThat(family.translateKey(new RawPublicKey("ML-DSA-44", null, pk))).isEqualTo(key);
    assertThat(family.translateKey(new RawPublicKey("ML-DSA", set, pk))).isEqualTo(key);
    assertThat(ofSet.translateKey(new RawPublicKey("ML-DSA", null, pk))).isEqualTo(key);
    for (String other : new String[] {"Ed25519", "ML-DSA-65", "", null}) {
      assertThatThrownBy(() -> ofSet.translateKey(new RawPublicKey(other, null, pk)))
          .isInstanceOf(InvalidKeyException.class);
    }
  }

  private record RawPublicKey(
      String getAlgorithm, AlgorithmParameterSpec getParams, byte[] getEncoded)
      implements PublicKey {
    @Override
    public String getFormat() {
      return "RAW";
    }
  }

  @Test
  void everyNameOfTheJdksIsOursWithTheSameDefault() throws Exception {
    for (String family : List.of("ML-KEM", "ML-DSA")) {
      Provider jdk = jdk(family);
      List<String> entries =
          jdk.stringPropertyNames().stream()
              .filter(key -> (key + jdk.getProperty(key)).contains(family) && !key.contains(" "))
              .map(key -> key.replace("Alg.Alias.", ""))
              .toList();

      assertThat(entries).hasSizeGreaterThanOrEqualTo(21);
      assertThat(entries)
          .allMatch(key -> OURS.getService(key.split("\\.", 2)[0], key.split("\\.", 2)[1]) != null);
      assertThat(
              KeyPairGenerator.getInstance(family, OURS).generateKeyPair().getPublic().getEncoded())
          .hasSameSizeAs(
              KeyPairGenerator.getInstance(family, jdk).generateKeyPair().getPublic().getEncoded());
    }
  }

  @Test
  void aSetsOwnServiceRefusesTheKeysOfOtherSets() throws Exception {
    KeyPair keys = generate("ML-DSA-44", OURS);

    assertThatThrownBy(() -> Signature.getInstance("ML-DSA-65", OURS).initSign(keys.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
  }

  private static Provider jdk(String algorithm) {
    Provider jdk = Security.getProvider(algorithm.startsWith("ML-KEM") ? "SunJCE" : "SUN");
    assumeTrue(jdk.getService("KeyFactory", algorithm) != null, "this JDK has no " + algorithm);
    return jdk;
  }

  private static String property(String set) {
    return "jdk.%s.pkcs8.encoding"
        .formatted(set.substring(0, 6).replace("-", "").toLowerCase(Locale.ROOT));
  }

  /** Every byte of the seed is the same, so it does not matter how a generator asks for them. */
  private static KeyPair generate(String set, Provider provider) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(set, provider);
    generator.initialize(
        new NamedParameterSpec(set),
        new SecureRandom() {
          @java.io.Serial private static final long serialVersionUID = 1;

          @Override
          public void nextBytes(byte[] bytes) {
            java.util.Arrays.fill(bytes, (byte) 7);
          }
        });
    return generator.generateKeyPair();
  }

  private static void assertSameKeys(KeyPair ours, KeyPair its) {
    assertThat(ours.getPrivate().getEncoded()).isEqualTo(its.getPrivate().getEncoded());
    assertThat(ours.getPublic().getEncoded()).isEqualTo(its.getPublic().getEncoded());
    assertThat(ours.getPrivate().getAlgorithm()).isEqualTo(its.getPrivate().getAlgorithm());
  }

  private static void assertInterwork(KeyPair keys, Provider sending, Provider receiving)
      throws Exception {
    if (keys.getPublic().getAlgorithm().equals("ML-KEM")) {
      KEM.Encapsulated sent =
          KEM.getInstance("ML-KEM", sending).newEncapsulator(keys.getPublic()).encapsulate();
      KEM.Decapsulator receiver =
          KEM.getInstance("ML-KEM", receiving).newDecapsulator(keys.getPrivate());

      assertThat(receiver.decapsulate(sent.encapsulation())).isEqualTo(sent.key());
      assertThat(receiver.decapsulate(sent.encapsulation(), 5, 5, "AES").getEncoded()).isEmpty();
      return;
    }
    Signature signer = Signature.getInstance("ML-DSA", sending);
    Signature verifier = Signature.getInstance("ML-DSA", receiving);
    signer.initSign(keys.getPrivate());
    verifier.initVerify(keys.getPublic());
    signer.update(MESSAGE);
    verifier.update(MESSAGE);

    assertThat(verifier.verify(signer.sign())).isTrue();
  }
}
