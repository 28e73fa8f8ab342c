package org.flexipq.api.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.flexipq.api.EngineType;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Scheme} that is being declared. Nothing reaches the Registry until {@link #register}.
 */
public final class SchemeBuilder {
  /**
   * An engine that has been declared.
   *
   * @param names empty if it goes by those of the scheme
   * @param onlySet the one set that it takes, or null if it takes all
   */
  private record Engine<T>(
      EngineType<T> type,
      Function<Scheme, ? extends T> maker,
      List<String> names,
      @Nullable String onlySet) {
    Scheme.Service register(Scheme scheme, List<String> under) {
      BuiltIns.add(type, () -> maker.apply(scheme), under.toArray(new String[0]));
      return new Scheme.Service(type, under);
    }
  }

  private final List<String> names;
  private final List<Engine<?>> engines = new ArrayList<>();
  private final Map<String, List<String>> namesOfSets = new LinkedHashMap<>();
  private final List<SetNames.Unlisted> unlisted = new ArrayList<>();
  private final List<Supplier<ForeignFormat>> foreignFormats = new ArrayList<>();
  private final Map<String, BouncyCastleSpec.SetNamer> bouncyCastleSpecs = new LinkedHashMap<>();
  private boolean takesRawPrivateKeys = true;
  private @Nullable Function<String, ParameterSet> listedSet;
  private @Nullable String cheapSet;
  private boolean serviceForEachSet;

  SchemeBuilder(List<String> names) {
    this.names = names;
  }

  /**
   * Lists the parameter sets, the default first.
   *
   * @param lookup gives the set of a name. It gets only these names, spelled as they are here
   */
  public SchemeBuilder sets(List<String> sets, Function<String, ParameterSet> lookup) {
    for (String set : sets) {
      namesOfSets.put(set, new ArrayList<>(List.of(set)));
    }
    listedSet = lookup;
    return this;
  }

  /** Gives a listed set another name, or an OID. */
  public SchemeBuilder setAlias(String set, String alias) {
    requireNonNull(namesOfSets.get(set), set).add(alias);
    return this;
  }

  /**
   * Adds the sets that are too many to list, such as trees of any height. Call it once for each
   * prefix that their names have.
   *
   * @param prefix what all their names start with, in any case
   * @param parser gives the set of a name, or throws {@link IllegalArgumentException} with the
   *     reason why there is none
   */
  public SchemeBuilder unlistedSets(String prefix, Function<String, ParameterSet> parser) {
    unlisted.add(new SetNames.Unlisted(prefix, parser));
    return this;
  }

  /** Names the set on which the tests run, which need not be listed. By default it is the first. */
  public SchemeBuilder cheapSet(String name) {
    cheapSet = name;
    return this;
  }

  /**
   * Makes the scheme a family, as the JDK's ML-DSA is. Each engine that goes by the scheme's names
   * is also added under the names of each listed set, and there {@linkplain Scheme#allows allows}
   * that set alone.
   */
  public SchemeBuilder serviceForEachSet() {
    serviceForEachSet = true;
    return this;
  }

  /** Lets {@code KeyFiles} and the command read another program's files of private keys. */
  public SchemeBuilder foreignFormat(Supplier<ForeignFormat> format) {
    foreignFormats.add(format);
    return this;
  }

  /**
   * Keeps the command from reading a file as a raw private key. A stateful scheme says this if its
   * raw private keys are bare seeds: any bytes of that length would pass for a key, and would start
   * the long work of building a tree.
   */
  public SchemeBuilder noRawPrivateKeyFiles() {
    takesRawPrivateKeys = false;
    return this;
  }

  /** Lets the generators take Bouncy Castle's parameter specs of these simple class names. */
  public SchemeBuilder bouncyCastleSpecs(BouncyCastleSpec.SetNamer namer, String... classNames) {
    for (String className : classNames) {
      bouncyCastleSpecs.put(className, namer);
    }
    return this;
  }

  /** Adds an engine, under the names given here or, if there are none, under the scheme's. */
  public <T> SchemeBuilder engine(
      EngineType<T> type, Function<Scheme, ? extends T> maker, String... names) {
    engines.add(new Engine<>(type, maker, List.of(names), null));
    return this;
  }

  /**
   * Adds an engine that {@linkplain Scheme#allows allows} one listed set alone, under names of its
   * own.
   */
  public <T> SchemeBuilder engineForSet(
      String set, EngineType<T> type, Function<Scheme, ? extends T> maker, String... names) {
    engines.add(new Engine<>(type, maker, List.of(names), set));
    return this;
  }

  /** Adds the sets and the engines to the Registry. */
  public void register() {
    Function<String, ParameterSet> lookup = requireNonNull(listedSet, "a scheme needs its sets");
    List<String> sets = List.copyOf(namesOfSets.keySet());
    List<Scheme.Service> services = new ArrayList<>();
    Scheme scheme =
        new Scheme(
            names,
            new SetNames(List.copyOf(namesOfSets.values()), lookup, List.copyOf(unlisted), false),
            cheapSet != null ? cheapSet : sets.get(0),
            services,
            new ForeignInputs(
                List.copyOf(foreignFormats), Map.copyOf(bouncyCastleSpecs), takesRawPrivateKeys));
    for (List<String> ofSet : namesOfSets.values()) {
      Registry.add(
          Registry.ALG_PARAM_SPEC, () -> lookup.apply(ofSet.get(0)), ofSet.toArray(new String[0]));
    }
    Registry.addStandardAlgParams(names, sets);
    for (Engine<?> engine : engines) {
      boolean goesByScheme = engine.names.isEmpty();
      Scheme seen = engine.onlySet == null ? scheme : scheme.restrictedTo(engine.onlySet);
      services.add(engine.register(seen, goesByScheme ? names : engine.names));
      if (goesByScheme && serviceForEachSet) {
        for (List<String> ofSet : namesOfSets.values()) {
          services.add(engine.register(scheme.restrictedTo(ofSet.get(0)), List.copyOf(ofSet)));
        }
      }
    }
    Scheme.add(scheme);
  }
}
