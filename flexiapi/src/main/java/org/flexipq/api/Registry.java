package org.flexipq.api;

import static java.util.Objects.requireNonNull;

import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.crypto.NoSuchPaddingException;
import org.flexipq.api.internal.RegistryWatchers;

/**
 * Registers algorithms and makes their engines, with no JCA provider involved.
 *
 * <p>Names ignore case, and an OID in dotted form is a name like any other. The last {@code add} of
 * a name wins; the {@linkplain Registrar registrars} on the path have all run before an
 * application's first call, in no fixed order, so replace an algorithm from the application.
 * Thread-safe. Each lookup makes a new engine.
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

  /** Encoders and decoders of parameters. */
  public static final EngineType<AlgorithmParameters> ALG_PARAMS =
      new EngineType<>(AlgorithmParameters.class);

  /** Generators of parameters. */
  public static final EngineType<AlgorithmParameterGenerator> ALG_PARAM_GENERATOR =
      new EngineType<>(AlgorithmParameterGenerator.class);

  /** Symmetric block ciphers. */
  public static final EngineType<BlockCipher> BLOCK_CIPHER = new EngineType<>(BlockCipher.class);

  /** Modes of operation for block ciphers. */
  public static final EngineType<Mode> MODE = new EngineType<>(Mode.class);

  /** Padding schemes for block ciphers. */
  public static final EngineType<PaddingScheme> PADDING_SCHEME =
      new EngineType<>(PaddingScheme.class);

  /** Public-key ciphers for short messages. */
  public static final EngineType<AsymmetricBlockCipher> ASYMMETRIC_BLOCK_CIPHER =
      new EngineType<>(AsymmetricBlockCipher.class);

  /** Public-key ciphers for messages of any length. */
  public static final EngineType<AsymmetricHybridCipher> ASYMMETRIC_HYBRID_CIPHER =
      new EngineType<>(AsymmetricHybridCipher.class);

  /** Key encapsulation mechanisms. */
  public static final EngineType<KEM> KEM = new EngineType<>(KEM.class);

  /** Key agreements. */
  public static final EngineType<KeyAgreement> KEY_AGREEMENT = new EngineType<>(KeyAgreement.class);

  /** Identification protocols. The JCA has no such engine. */
  public static final EngineType<Identification> IDENTIFICATION =
      new EngineType<>(Identification.class);

  /** Ciphers of no other type. */
  public static final EngineType<Cipher> CIPHER = new EngineType<>(Cipher.class);

  /** Hash functions. */
  public static final EngineType<MessageDigest> MESSAGE_DIGEST =
      new EngineType<>(MessageDigest.class);

  /** Message authentication codes. */
  public static final EngineType<Mac> MAC = new EngineType<>(Mac.class);

  /** Key derivation functions. */
  public static final EngineType<KeyDerivation> KEY_DERIVATION =
      new EngineType<>(KeyDerivation.class);

  /** Sources of randomness. */
  public static final EngineType<SecureRandom> SECURE_RANDOM = new EngineType<>(SecureRandom.class);

  /** Generators of secret keys. */
  public static final EngineType<SecretKeyGenerator> SECRET_KEY_GENERATOR =
      new EngineType<>(SecretKeyGenerator.class);

  /** Decoders and translators of secret keys. */
  public static final EngineType<SecretKeyFactory> SECRET_KEY_FACTORY =
      new EngineType<>(SecretKeyFactory.class);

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
    // Every program runs this at its start, when a stream would cost milliseconds to load.
    boolean hasBlank = false;
    for (String name : all) {
      hasBlank |= name.isBlank();
    }
    if (all.isEmpty() || hasBlank) {
      throw new IllegalArgumentException("an algorithm needs a name, and none may be blank");
    }
    catalog(type).add(requireNonNull(supplier), all);
    RegistryWatchers.tell();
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
    add(type, Constructors.supplierOf(algClass), names);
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

  /**
   * Returns a new key pair generator. The name of an algorithm gives one that is set to its default
   * parameters. The name of a parameter set gives one for that set alone. A set that two algorithms
   * share belongs to the one that was registered first.
   */
  public static KeyPairGenerator getKeyPairGenerator(String algName)
      throws NoSuchAlgorithmException {
    return getNames(KEY_PAIR_GENERATOR, algName).isEmpty()
        ? SetLookup.generator(algName)
        : get(KEY_PAIR_GENERATOR, algName);
  }

  /**
   * Generates a key pair of a parameter set, such as {@code XMSS-SHA2_10_256}, or of an algorithm's
   * default set. A stateful key gets its counter in the default store.
   *
   * @see KeyPairGenerator#genKeyPair
   */
  public static KeyPair generateKeyPair(String setName) throws NoSuchAlgorithmException {
    return getKeyPairGenerator(setName).genKeyPair();
  }

  /**
   * Returns the parameter set of any name that a key can carry. Unlike {@link #getAlgParamSpec}, it
   * also knows the sets that are too many to list, such as {@code XMSS-SHA2_12_256}.
   */
  public static ParameterSet getParameterSet(String setName) throws NoSuchAlgorithmException {
    return SetLookup.set(setName);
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

  /** Returns a new encoder of parameters. */
  public static AlgorithmParameters getAlgParams(String algName) throws NoSuchAlgorithmException {
    return get(ALG_PARAMS, algName);
  }

  /** Returns a new generator of parameters. */
  public static AlgorithmParameterGenerator getAlgParamGenerator(String algName)
      throws NoSuchAlgorithmException {
    return get(ALG_PARAM_GENERATOR, algName);
  }

  /**
   * Returns a new block cipher, by its name alone or as {@code cipher/mode/padding}.
   *
   * @throws NoSuchModeException if it is the mode that is unknown
   */
  public static BlockCipher getBlockCipher(String transformation)
      throws NoSuchAlgorithmException, NoSuchPaddingException {
    String[] parts = transformation.split("/", -1);
    if (parts.length != 3) {
      return get(BLOCK_CIPHER, transformation);
    }
    BlockCipher cipher = get(BLOCK_CIPHER, parts[0].strip());
    cipher.setMode(parts[1].strip());
    cipher.setPadding(parts[2].strip());
    return cipher;
  }

  /**
   * Returns a new cipher of any kind: one registered as such, or else a public-key cipher or a
   * {@linkplain #getBlockCipher block cipher}.
   */
  public static Cipher getCipher(String algName)
      throws NoSuchAlgorithmException, NoSuchPaddingException {
    for (EngineType<? extends Cipher> type :
        List.of(CIPHER, ASYMMETRIC_BLOCK_CIPHER, ASYMMETRIC_HYBRID_CIPHER)) {
      if (!getNames(type, algName).isEmpty()) {
        return get(type, algName);
      }
    }
    boolean isBlockCipher = !getNames(BLOCK_CIPHER, algName.split("/", 2)[0].strip()).isEmpty();
    return isBlockCipher ? getBlockCipher(algName) : get(CIPHER, algName);
  }

  /** Returns a new public-key cipher for short messages. */
  public static AsymmetricBlockCipher getAsymmetricBlockCipher(String algName)
      throws NoSuchAlgorithmException {
    return get(ASYMMETRIC_BLOCK_CIPHER, algName);
  }

  /** Returns a new public-key cipher for messages of any length. */
  public static AsymmetricHybridCipher getAsymmetricHybridCipher(String algName)
      throws NoSuchAlgorithmException {
    return get(ASYMMETRIC_HYBRID_CIPHER, algName);
  }

  /** Returns a new key encapsulation mechanism. */
  public static KEM getKEM(String algName) throws NoSuchAlgorithmException {
    return get(KEM, algName);
  }

  /** Returns a new key agreement. */
  public static KeyAgreement getKeyAgreement(String algName) throws NoSuchAlgorithmException {
    return get(KEY_AGREEMENT, algName);
  }

  /** Returns a new identification protocol. */
  public static Identification getIdentification(String algName) throws NoSuchAlgorithmException {
    return get(IDENTIFICATION, algName);
  }

  /** Returns a new hash function. */
  public static MessageDigest getMessageDigest(String algName) throws NoSuchAlgorithmException {
    return get(MESSAGE_DIGEST, algName);
  }

  /** Returns a new message authentication code. */
  public static Mac getMac(String algName) throws NoSuchAlgorithmException {
    return get(MAC, algName);
  }

  /** Returns a new key derivation function. */
  public static KeyDerivation getKeyDerivation(String algName) throws NoSuchAlgorithmException {
    return get(KEY_DERIVATION, algName);
  }

  /** Returns a new source of randomness. */
  public static SecureRandom getSecureRandom(String algName) throws NoSuchAlgorithmException {
    return get(SECURE_RANDOM, algName);
  }

  /** Returns a new generator of secret keys. */
  public static SecretKeyGenerator getSecretKeyGenerator(String algName)
      throws NoSuchAlgorithmException {
    return get(SECRET_KEY_GENERATOR, algName);
  }

  /** Returns a new factory of secret keys. */
  public static SecretKeyFactory getSecretKeyFactory(String algName)
      throws NoSuchAlgorithmException {
    return get(SECRET_KEY_FACTORY, algName);
  }

  /** Returns a new mode. {@link BlockCipher#setMode} is how one is put to use. */
  public static Mode getMode(String modeName) throws NoSuchModeException {
    try {
      return get(MODE, modeName);
    } catch (NoSuchAlgorithmException e) {
      throw new NoSuchModeException(modeName, e);
    }
  }

  /** Returns a new padding scheme. {@link BlockCipher#setPadding} is how one is put to use. */
  public static PaddingScheme getPaddingScheme(String paddingName) throws NoSuchPaddingException {
    try {
      return get(PADDING_SCHEME, paddingName);
    } catch (NoSuchAlgorithmException e) {
      throw (NoSuchPaddingException) new NoSuchPaddingException(e.getMessage()).initCause(e);
    }
  }

  private static Catalog catalog(EngineType<?> type) {
    return CATALOGS.computeIfAbsent(type, unused -> new Catalog());
  }
}
