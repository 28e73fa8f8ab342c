package org.flexipq.contracts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Locale;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.fips.FipsSet;
import org.flexipq.jca.FlexiPQProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A set's name leads to the set and to its keys, and a key's set and bare bytes lead back to it.
 */
class SetNamesTest {
  private static final Provider PROVIDER = new FlexiPQProvider();

  static List<Scheme> schemes() {
    return Scheme.all();
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void everyNameOfAListedSetGivesTheSetAndAGenerator(Scheme scheme) throws Exception {
    for (String set : scheme.sets()) {
      for (String name : Registry.getNames(Registry.ALG_PARAM_SPEC, set)) {
        String typed = name.toLowerCase(Locale.ROOT);

        assertThat(Registry.getParameterSet(typed).name()).isEqualTo(set);
        java.security.KeyPairGenerator.getInstance(typed, PROVIDER)
            .initialize(new NamedParameterSpec(set));
      }
      // Both generators of a pair of families take a twin set, and make the same keys of it.
      String owner =
          scheme.set(set) instanceof FipsSet twin ? twin.algorithm() : firstGeneratorThatTakes(set);
      assertThat(Scheme.owning(set).name()).isEqualTo(owner);
    }
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void setOfAKeyIsFoundByItsName(Scheme scheme) throws Exception {
    KeyPair pair = cheapPair(scheme);

    for (Key key :
        List.of(
            pair.getPublic(), pair.getPrivate(), KeyFiles.decode(pair.getPublic().getEncoded()))) {
      ParameterSet set = ((FlexiKey) key).parameterSet();
      assertThat(Registry.getParameterSet(set.name())).isEqualTo(set);
      assertThat(Scheme.owning(set.name())).isSameAs(scheme);
    }
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void rawSpecGivesTheKeyBackOrIsRefused(Scheme scheme) throws Exception {
    KeyPair pair = cheapPair(scheme);
    var factory = java.security.KeyFactory.getInstance(scheme.name(), PROVIDER);
    boolean hasRawKeys = !scheme.name().startsWith("McEliece");

    if (hasRawKeys) {
      RawKeySpec raw = factory.getKeySpec(pair.getPublic(), RawKeySpec.class);
      assertThat(raw.getEncoded()).hasSize(raw.parameterSet().publicKeySize());
      assertThat(factory.generatePublic(raw)).isEqualTo(pair.getPublic());
    }
    if (hasRawKeys && !(pair.getPrivate() instanceof StatefulKey)) {
      RawKeySpec raw = factory.getKeySpec(pair.getPrivate(), RawKeySpec.class);
      assertThat(factory.generatePrivate(raw)).isEqualTo(pair.getPrivate());
    } else {
      assertThatThrownBy(() -> factory.getKeySpec(pair.getPrivate(), RawKeySpec.class))
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessageContaining("no raw form");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "XMSS-SHA2_3_256-w4",
        "XMSSMT-SHAKE256_6/3_192",
        "HSS-SHAKE_M24-H5W8-H10W2-H25W1",
        "CMSS-SHA384-w3",
        "McEliece-m11-t50-fp",
        "McEliece-m11-t50-bc",
        "McEliece-m11-t50-original"
      })
  void unlistedSetIsFoundByItsName(String name) throws Exception {
    assertThat(Registry.getParameterSet(name).name()).isEqualTo(name);
  }

  @ParameterizedTest
  @CsvSource({
    "McEliece-m9-t12, McElieceKobaraImai, McEliece-m9-t12",
    "McEliece-m9-t12-original, McEliece, McEliece-m9-t12-original",
    "xmssmt-sha2_4/2_256, XMSSMT, XMSSMT-SHA2_4/2_256",
    "Veron, Veron, Veron-L1"
  })
  void nameAloneGivesAKeyPair(String name, String algorithm, String set) throws Exception {
    FlexiKey key = (FlexiKey) Registry.generateKeyPair(name).getPrivate();

    assertThat(key.getAlgorithm()).isEqualTo(algorithm);
    assertThat(key.parameterSet().name()).isEqualTo(set);
  }

  @Test
  void generatorOfOneSetMakesNoOther() throws Exception {
    var generator = java.security.KeyPairGenerator.getInstance("Stern-L3", PROVIDER);

    assertThatThrownBy(() -> generator.initialize(new NamedParameterSpec("Stern-L1")))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
    assertThat(((FlexiKey) generator.generateKeyPair().getPublic()).parameterSet().name())
        .isEqualTo("Stern-L3");
  }

  @ParameterizedTest
  @CsvSource({
    "RSA, no parameter set is named RSA",
    "XMSS-SHA2_25_256, over the limit",
    "McEliece-m99-t12, m is 99",
    "picnic3l1, KKW"
  })
  void unknownNameIsRefusedWithItsReason(String name, String reason) {
    assertThatThrownBy(() -> Registry.getParameterSet(name))
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessageContaining(reason);
    assertThatThrownBy(() -> Registry.generateKeyPair(name))
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessageContaining(reason);
    assertThat(PROVIDER.getService("KeyPairGenerator", name)).isNull();
  }

  @Test
  void generatorGivesNoReasonOfAnotherScheme() {
    var foreign = new NamedParameterSpec("XMSS-SHA2_99_256");

    assertThatThrownBy(() -> Registry.getKeyPairGenerator("Stern").initialize(foreign))
        .hasMessage("no parameter set is named XMSS-SHA2_99_256");
  }

  @ParameterizedTest
  @CsvSource({"Stern-L1, Stern-L1, STERN-L1", "BC-EES1087EP2, EES1087EP2, ees1087ep2"})
  void storedKeySpellsItsSetInOneWayOnly(String set, String stored, String misspelt)
      throws Exception {
    String encoding =
        new String(Registry.generateKeyPair(set).getPublic().getEncoded(), ISO_8859_1);

    assertThatThrownBy(
            () -> KeyFiles.decode(encoding.replace(stored, misspelt).getBytes(ISO_8859_1)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("is not known");
  }

  private static KeyPair cheapPair(Scheme scheme) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(scheme.name());
    generator.initialize(new NamedParameterSpec(scheme.cheapSet()));
    return generator.genKeyPair();
  }

  /** Returns what a set's name has always meant to {@code flexipq keygen}. */
  private static String firstGeneratorThatTakes(String set) throws NoSuchAlgorithmException {
    for (String algorithm : Registry.getAlgorithms(Registry.KEY_PAIR_GENERATOR)) {
      try {
        Registry.getKeyPairGenerator(algorithm).initialize(new NamedParameterSpec(set));
        return algorithm;
      } catch (InvalidAlgorithmParameterException notThisOne) {
        continue;
      }
    }
    throw new AssertionError("no generator takes " + set);
  }
}
