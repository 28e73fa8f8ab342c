package org.flexipq.jca;

import java.io.Serial;
import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.api.EngineType;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.RegistryWatchers;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.jspecify.annotations.Nullable;

/**
 * Offers the algorithms of the {@link Registry} through the JCA, under the name {@code FlexiPQ},
 * including those added later.
 *
 * <p>So that it changes nothing for existing code when it is installed first, it offers no {@code
 * SecureRandom}, and block ciphers under full {@code cipher/mode/padding} names only.
 *
 * <p>Install it ahead of Bouncy Castle, with {@code Security.insertProviderAt}. If Bouncy Castle
 * comes first, it decodes its own stateful private keys, and keeps their index in memory only.
 */
public final class FlexiPQProvider extends Provider {
  @Serial private static final long serialVersionUID = 1;

  private static final String GENERATOR = "KeyPairGenerator";
  private static final Pattern OID = Pattern.compile("[012]\\.[0-9.]+");

  /** Java 18 to 20 have none, nor has 17 before its first maintenance release. */
  private static final boolean JDK_HAS_KEM =
      Class.forName(Provider.class.getModule(), "javax.crypto.KEMSpi") != null;

  /** Makes the JCA's object for an algorithm of the Registry. */
  private interface Adapter {
    Object adapt(String name) throws GeneralSecurityException;
  }

  private final transient Map<String, List<String>> offered = new HashMap<>();
  private final transient Runnable watcher = this::offerAll;

  /** Makes the provider, and does not install it. */
  public FlexiPQProvider() {
    super("FlexiPQ", "0.1", "FlexiPQ post-quantum provider");
    Registry.getAlgorithms(Registry.SIGNATURE); // Lets the registrars finish before anyone watches.
    RegistryWatchers.add(watcher);
    offerAll();
  }

  /**
   * Sets the default state store of the whole process, as keytool's {@code -providerarg} does.
   *
   * @param location a directory, a {@code jdbc:} URL or {@code memory}
   * @return this provider
   */
  @Override
  public Provider configure(String location) {
    try {
      Counters.setDefault(Counters.at(location));
      return this;
    } catch (StateException e) {
      throw new InvalidParameterException(e.getMessage());
    }
  }

  /**
   * Returns a service. The name of a registered parameter set also gives a {@code
   * KeyPairGenerator}. {@link #getServices} leaves those out, since there are hundreds, and some
   * take hours to generate a key.
   */
  @Override
  public @Nullable Service getService(String type, String algorithm) {
    Service service = super.getService(type, algorithm);
    boolean isSet =
        service == null
            && type.equalsIgnoreCase(GENERATOR)
            && !Registry.getNames(Registry.ALG_PARAM_SPEC, algorithm).isEmpty();
    return isSet ? service(GENERATOR, List.of(algorithm), FlexiPQProvider::generator) : service;
  }

  /** Services are not serialised, so a copy is made anew. */
  @java.io.Serial
  private Object readResolve() {
    return new FlexiPQProvider();
  }

  private synchronized void offerAll() {
    offer(
        "Signature", Registry.SIGNATURE, name -> new SignatureAdapter(Registry.getSignature(name)));
    offer(GENERATOR, Registry.KEY_PAIR_GENERATOR, FlexiPQProvider::generator);
    offer(
        "KeyFactory",
        Registry.KEY_FACTORY,
        name -> new KeyFactoryAdapter(Registry.getKeyFactory(name)));
    offer(
        "MessageDigest",
        Registry.MESSAGE_DIGEST,
        name -> new MessageDigestAdapter(Registry.getMessageDigest(name)));
    offer("Mac", Registry.MAC, name -> new MacAdapter(Registry.getMac(name)));
    offer(
        "KeyGenerator",
        Registry.SECRET_KEY_GENERATOR,
        name -> new KeyGeneratorAdapter(Registry.getSecretKeyGenerator(name)));
    offer("SecretKeyFactory", Registry.KEY_DERIVATION, SecretKeyFactoryAdapter::named);
    offer("SecretKeyFactory", Registry.SECRET_KEY_FACTORY, SecretKeyFactoryAdapter::named);
    offer(
        "AlgorithmParameters",
        Registry.ALG_PARAMS,
        name -> new AlgorithmParametersAdapter(Registry.getAlgParams(name)));
    offer(
        "AlgorithmParameterGenerator",
        Registry.ALG_PARAM_GENERATOR,
        name -> new ParameterGeneratorAdapter(name, this));
    Adapter cipher = name -> new CipherAdapter(Registry.getCipher(name), this);
    for (List<String> names : transformations()) {
      offer("Cipher", names, cipher);
    }
    offer("Cipher", Registry.CIPHER, cipher);
    offer("Cipher", Registry.ASYMMETRIC_BLOCK_CIPHER, cipher);
    offer("Cipher", Registry.ASYMMETRIC_HYBRID_CIPHER, cipher);
    offer(
        "KeyAgreement",
        Registry.KEY_AGREEMENT,
        name -> new KeyAgreementAdapter(Registry.getKeyAgreement(name)));
    if (JDK_HAS_KEM) {
      offer("KEM", Registry.KEM, name -> KemAdapter.of(Registry.getKEM(name)));
    }
  }

  private void offer(String jcaType, EngineType<?> type, Adapter adapter) {
    for (List<String> names : namesOf(type)) {
      offer(jcaType, names, adapter);
    }
  }

  private void offer(String jcaType, List<String> names, Adapter adapter) {
    if (!names.equals(offered.put(jcaType + "." + names.get(0), names))) {
      putService(service(jcaType, names, adapter));
    }
  }

  private Service service(String jcaType, List<String> names, Adapter adapter) {
    String name = names.get(0);
    return new Service(this, jcaType, name, "org.flexipq.jca." + jcaType, aliases(names), null) {
      @Override
      public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
        if (parameter != null) {
          throw new InvalidParameterException(jcaType + " takes no constructor parameter");
        }
        try {
          return adapter.adapt(name);
        } catch (GeneralSecurityException e) {
          throw new NoSuchAlgorithmException(e.getMessage(), e);
        }
      }
    };
  }

  private static Object generator(String name) throws NoSuchAlgorithmException {
    return new KeyPairGeneratorAdapter(Registry.getKeyPairGenerator(name));
  }

  private static List<List<String>> namesOf(EngineType<?> type) {
    return Registry.getAlgorithms(type).stream()
        .map(name -> Registry.getNames(type, name))
        .toList();
  }

  /** Returns the names of each block cipher with each mode and each padding. */
  private static List<List<String>> transformations() {
    return joined(
        joined(namesOf(Registry.BLOCK_CIPHER), namesOf(Registry.MODE)),
        namesOf(Registry.PADDING_SCHEME));
  }

  private static List<List<String>> joined(List<List<String>> heads, List<List<String>> tails) {
    List<List<String>> all = new ArrayList<>();
    for (List<String> head : heads) {
      for (List<String> tail : tails) {
        all.add(
            head.stream().flatMap(first -> tail.stream().map(last -> first + "/" + last)).toList());
      }
    }
    return all;
  }

  /**
   * The JDK writes whichever OID has an "OID." alias, and picks at random among several. So only
   * the first gets one; the others can still be read.
   */
  private static List<String> aliases(List<String> names) {
    Stream<String> written =
        names.stream().filter(OID.asMatchPredicate()).limit(1).map(oid -> "OID." + oid);
    return Stream.concat(names.stream().skip(1), written).toList();
  }
}
