package org.flexipq.api;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Registers algorithms and makes their engines, with no JCA provider involved.
 *
 * <p>Names ignore case, and an OID in dotted form is a name like any other. The last {@code add} of
 * a name wins; the {@linkplain Registrar registrars} on the path have all run before an
 * application's first call. Thread-safe. Each lookup makes a new engine.
 */
public final class Registry {
  /** Digital signatures. */
  public static final EngineType<Signature> SIGNATURE = new EngineType<>(Signature.class);

  /** Generators of key pairs. */
  public static final EngineType<KeyPairGenerator> KEY_PAIR_GENERATOR =
      new EngineType<>(KeyPairGenerator.class);

  /** Decoders and translators of public and private keys. */
  public static final EngineType<KeyFactory> KEY_FACTORY = new EngineType<>(KeyFactory.class);

  /** Predefined parameter sets. */
  public static final EngineType<AlgorithmParameterSpec> ALG_PARAM_SPEC =
      new EngineType<>(AlgorithmParameterSpec.class);

  private static final Map<EngineType<?>, Catalog> CATALOGS = new ConcurrentHashMap<>();
  private static final Map<String, List<String>> STANDARD_PARAMS = new ConcurrentHashMap<>();

  static {
    // Other threads wait for this initialiser, while the registrars' own calls pass through it.
    for (Registrar registrar :
        ServiceLoader.load(Registrar.class, Registry.class.getClassLoader())) {
      registrar.register();
    }
  }

  private Registry() {}

  /**
   * Registers a supplier of new engines. The first name is the algorithm's standard name; the first
   * OID is the one that the JCA writes into certificates.
   *
   * @throws IllegalArgumentException if there is no name, or a blank one
   */
  public static <T> void add(EngineType<T> type, Supplier<? extends T> supplier, String... names) {
    List<String> all = List.of(names);
    if (all.isEmpty() || all.stream().anyMatch(String::isBlank)) {
      throw new IllegalArgumentException("an algorithm needs a name, and none may be blank");
    }
    catalog(type).add(requireNonNull(supplier), all);
  }

  /**
   * Registers a public class that has a public constructor without parameters.
   *
   * @throws IllegalArgumentException if the class is not such a class of the given type
   */
  public static <T> void add(EngineType<T> type, Class<? extends T> algClass, String... names) {
    if (!type.engineClass().isAssignableFrom(algClass)) {
      throw new IllegalArgumentException(algClass.getName() + " is not a " + type);
    }
    Constructor<? extends T> constructor = constructorOf(algClass);
    add(type, () -> instantiate(constructor), names);
  }

  /** Assigns parameter sets to algorithms, after those they have. The names are not checked. */
  public static void addStandardAlgParams(List<String> algNames, List<String> paramNames) {
    for (String algName : algNames) {
      STANDARD_PARAMS.merge(
          Catalog.normalize(algName),
          List.copyOf(paramNames),
          (old, added) -> Stream.concat(old.stream(), added.stream()).distinct().toList());
    }
  }

  /** Returns the names of an algorithm's parameter sets, the default first; empty if none. */
  public static List<String> getStandardAlgParams(String algName) {
    return STANDARD_PARAMS.getOrDefault(Catalog.normalize(algName), List.of());
  }

  /** Returns the standard name of each algorithm of a type, in the order of registration. */
  public static List<String> getAlgorithms(EngineType<?> type) {
    return catalog(type).algorithms();
  }

  /** Returns all names of an algorithm, the standard one first; empty if it is unknown. */
  public static List<String> getNames(EngineType<?> type, String algName) {
    return catalog(type).names(algName);
  }

  /** Returns a new engine of any type. */
  public static <T> T get(EngineType<T> type, String algName) throws NoSuchAlgorithmException {
    Supplier<?> supplier =
        catalog(type)
            .find(algName)
            .orElseThrow(() -> new NoSuchAlgorithmException("no " + type + " is named " + algName));
    return type.engineClass().cast(supplier.get());
  }

  /** Returns a new signature engine. */
  public static Signature getSignature(String algName) throws NoSuchAlgorithmException {
    return get(SIGNATURE, algName);
  }

  /** Returns a new key pair generator, set to the algorithm's default parameters. */
  public static KeyPairGenerator getKeyPairGenerator(String algName)
      throws NoSuchAlgorithmException {
    return get(KEY_PAIR_GENERATOR, algName);
  }

  /** Returns a new key factory. */
  public static KeyFactory getKeyFactory(String algName) throws NoSuchAlgorithmException {
    return get(KEY_FACTORY, algName);
  }

  /** Returns a predefined parameter set. Those of FlexiPQ's schemes are {@link ParameterSet}s. */
  public static AlgorithmParameterSpec getAlgParamSpec(String paramName)
      throws NoSuchAlgorithmException {
    return get(ALG_PARAM_SPEC, paramName);
  }

  private static Catalog catalog(EngineType<?> type) {
    return CATALOGS.computeIfAbsent(type, unused -> new Catalog());
  }

  private static <T> Constructor<T> constructorOf(Class<T> algClass) {
    String refusal =
        algClass.getName()
            + " is not a public, concrete class with a public constructor without parameters;"
            + " register a Supplier instead";
    try {
      Constructor<T> constructor = algClass.getConstructor();
      if (Modifier.isAbstract(algClass.getModifiers()) || !constructor.canAccess(null)) {
        throw new IllegalArgumentException(refusal);
      }
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(refusal, e);
    }
  }

  private static <T> T instantiate(Constructor<T> constructor) {
    try {
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new ProviderException("the constructor of " + constructor.getName() + " failed", e);
    }
  }
}
