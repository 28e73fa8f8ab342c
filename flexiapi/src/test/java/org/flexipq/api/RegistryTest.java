package org.flexipq.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.NoSuchAlgorithmException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RegistryTest {
  /** A parameter set that can be registered as a class. */
  public static final class Plain implements AlgorithmParameterSpec {}

  /** One that cannot. */
  public record NeedsArgument(int number) implements AlgorithmParameterSpec {}

  private static final EngineType<AlgorithmParameterSpec> TYPE = Registry.ALG_PARAM_SPEC;

  @Test
  void everyNameAndOidFindsTheAlgorithmInAnyCase() throws Exception {
    Registry.add(TYPE, Plain.class, "Fig", "Ficus", "1.2.3.1");

    for (String name : List.of("Fig", "fIG", "FICUS", "1.2.3.1")) {
      assertThat(Registry.getAlgParamSpec(name)).isInstanceOf(Plain.class);
      assertThat(Registry.getNames(TYPE, name)).containsExactly("Fig", "Ficus", "1.2.3.1");
    }
    assertThat(Registry.getAlgorithms(TYPE)).contains("Fig").doesNotContain("Ficus");
  }

  @Test
  void caseIsIgnoredInTurkishToo() throws Exception {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      Registry.add(TYPE, Plain::new, "kiwi");
      assertThat(Registry.getAlgParamSpec("KIWI")).isInstanceOf(Plain.class);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void eachLookupMakesANewObject() throws Exception {
    Registry.add(TYPE, Plain::new, "Date");

    assertThat(Registry.getAlgParamSpec("Date")).isNotSameAs(Registry.getAlgParamSpec("Date"));
  }

  @Test
  void lastAddOfANameWinsAndLeavesTheOtherNames() throws Exception {
    Registry.add(TYPE, () -> new NeedsArgument(1), "Lime", "Citrus");
    Registry.add(TYPE, () -> new NeedsArgument(2), "LIME");

    assertThat(Registry.getAlgParamSpec("Lime")).isEqualTo(new NeedsArgument(2));
    assertThat(Registry.getAlgParamSpec("Citrus")).isEqualTo(new NeedsArgument(1));
    assertThat(Registry.getAlgorithms(TYPE)).contains("Citrus", "LIME").doesNotContain("Lime");
  }

  @Test
  void typesHaveSeparateNames() {
    Registry.add(TYPE, Plain::new, "Pear");

    assertThatThrownBy(() -> Registry.getSignature("Pear"))
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessage("no Signature is named Pear");
    assertThat(Registry.getNames(Registry.SIGNATURE, "Pear")).isEmpty();
  }

  @Test
  @SuppressWarnings({"unchecked", "rawtypes"})
  void classThatCannotServeIsRefusedWhenAdded() {
    assertThatThrownBy(() -> Registry.add(Registry.SIGNATURE, (Class) Plain.class, "Plum"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageEndingWith("is not a Signature");
    assertThatThrownBy(() -> Registry.add(TYPE, NeedsArgument.class, "Plum"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("register a Supplier");
    assertThatThrownBy(() -> Registry.add(TYPE, Plain.class))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(Registry.getNames(TYPE, "Plum")).isEmpty();
  }

  @Test
  void standardSetsAccumulateInOrder() {
    Registry.addStandardAlgParams(List.of("Melon", "1.2.3.2"), List.of("small", "large"));
    Registry.addStandardAlgParams(List.of("melon"), List.of("large", "huge"));

    assertThat(Registry.getStandardAlgParams("MELON")).containsExactly("small", "large", "huge");
    assertThat(Registry.getStandardAlgParams("1.2.3.2")).containsExactly("small", "large");
    assertThat(Registry.getStandardAlgParams("Quince")).isEmpty();
  }

  @Test
  void threadsAddAtOnceAndLoseNothing() {
    List<String> names = IntStream.range(0, 2000).mapToObj(i -> "Grape" + i).toList();

    names.parallelStream().forEach(name -> Registry.add(TYPE, Plain::new, name));

    assertThat(Registry.getAlgorithms(TYPE)).containsAll(names);
  }
}
