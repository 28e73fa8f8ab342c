package org.flexipq.api.internal;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.flexipq.api.EngineType;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registrar;

/**
 * All that the Registry knows of one scheme: its names and OIDs, its parameter sets and its
 * engines. A scheme's {@link Registrar} makes this one declaration:
 *
 * <pre>{@code
 * Scheme.named("Toy", OID)
 *     .sets(List.of("Toy-256", "Toy-128"), name -> ToySet.named(name))
 *     .cheapSet("Toy-128")
 *     .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
 *     .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
 *     .engine(Registry.SIGNATURE, scheme -> ToySignature.create(scheme))
 *     .register();
 * }</pre>
 *
 * <p>Every program runs every declaration, so one must load none of its scheme's classes. Write
 * lambdas that call static methods whose return type is the engine's or {@link ParameterSet}. A
 * method reference or a {@code new} would make the JVM load the class at once.
 *
 * <p>A scheme is immutable once it is registered.
 */
public final class Scheme {
  /**
   * An engine that the scheme has added to the Registry.
   *
   * @param names the standard name, then its aliases and OIDs
   */
  public record Service(EngineType<?> type, List<String> names) {}

  private static final List<Scheme> ALL = new CopyOnWriteArrayList<>();

  private final List<String> names;
  private final SetNames sets;
  private final String cheapSet;
  private final List<Service> services;
  private final ForeignInputs foreignInputs;

  Scheme(
      List<String> names,
      SetNames sets,
      String cheapSet,
      List<Service> services,
      ForeignInputs foreignInputs) {
    this.foreignInputs = foreignInputs;
    this.names = names;
    this.sets = sets;
    this.cheapSet = cheapSet;
    this.services = services;
  }

  /**
   * Starts a declaration. The first name is the standard one, which is the algorithm of the keys.
   * The first OID is the one that the JCA writes into certificates.
   */
  public static SchemeBuilder named(String... names) {
    return new SchemeBuilder(List.of(names));
  }

  /** Returns the schemes on the path, in the order of their declarations. */
  public static List<Scheme> all() {
    BuiltIns.runRegistrars();
    return List.copyOf(ALL);
  }

  /**
   * Returns the scheme that has a parameter set of this name. If two schemes share the set, it
   * belongs to the one that was declared first.
   *
   * @throws IllegalArgumentException if there is none, with the reason
   */
  public static Scheme owning(String setName) {
    IllegalArgumentException refusal = null;
    for (Scheme scheme : all()) {
      if (scheme.sets.mayInclude(setName)) {
        try {
          scheme.set(setName);
          return scheme;
        } catch (IllegalArgumentException e) {
          refusal = requireNonNullElse(refusal, e);
        }
      }
    }
    throw requireNonNullElse(refusal, SetNames.unknown(setName));
  }

  static void add(Scheme scheme) {
    ALL.add(scheme);
  }

  /** Returns the standard name. */
  public String name() {
    return names.get(0);
  }

  /** Returns the standard name, then its aliases and OIDs. */
  public List<String> names() {
    return names;
  }

  /** Returns the names of the listed parameter sets, the default first. */
  public List<String> sets() {
    return sets.listed();
  }

  /**
   * Returns a parameter set by any of its names, in any case.
   *
   * @throws IllegalArgumentException if the scheme has no such set, with the reason
   */
  public ParameterSet set(String name) {
    return sets.named(name);
  }

  /**
   * Tells whether this scheme's engines may use one of its family's sets. They may use any, unless
   * they serve {@linkplain SchemeBuilder#serviceForEachSet one set alone}.
   */
  public boolean allows(ParameterSet set) {
    return sets.allows(set);
  }

  /** Returns the name of the set on which tests run, since its keys are quick to make and use. */
  public String cheapSet() {
    return cheapSet;
  }

  /** Returns the engines that the declaration added. */
  public List<Service> services() {
    return List.copyOf(services);
  }

  /** Returns what the scheme takes from other software. */
  ForeignInputs foreignInputs() {
    return foreignInputs;
  }

  /** Returns the scheme as the engines of one of its listed sets see it. */
  Scheme restrictedTo(String set) {
    return new Scheme(names, sets.only(set), set, services, foreignInputs);
  }

  @Override
  public String toString() {
    return name();
  }
}
