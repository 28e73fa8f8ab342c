package org.flexipq.contracts;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.state.StatefulKey;

/** Key pairs that the tests share, of the cheap set that each scheme declares if that will do. */
public final class SampleKeys {
  /** Listed sets are tried in rounds. Each gives up on those that report more steps than this. */
  private static final int[] MOST_STEPS = {32, 1024};

  /** No test takes more signatures than this from the pair that it was given. */
  private static final int SIGNATURES_FOR_A_TEST = 4;

  /** By the generator's name and the set's, since two schemes can share a set. */
  private static final Map<List<String>, KeyPair> KNOWN = new HashMap<>();

  private SampleKeys() {}

  /** Returns a pair of the scheme's cheap set. */
  public static KeyPair of(Scheme scheme) throws GeneralSecurityException {
    return shared(scheme.name(), scheme.cheapSet(), Long.MAX_VALUE)
        .orElseThrow(() -> new AssertionError(scheme + " refuses its own cheap set"));
  }

  /** Returns a pair of the cheap set of the scheme that has this standard name. */
  public static KeyPair of(String algorithm) throws GeneralSecurityException {
    return of(SchemeService.schemeNamed(algorithm));
  }

  /**
   * Returns a pair that an engine takes. An engine whose name fixes a hash or a set may refuse the
   * cheap set, and then gets the first listed one that it takes and that is not too slow.
   *
   * @param use throws {@link InvalidKeyException} if the engine refuses the pair
   */
  static KeyPair acceptedBy(SchemeService service, Api.Step<KeyPair> use)
      throws GeneralSecurityException {
    Scheme scheme = service.scheme();
    // A generator of the engine's own name refuses the other sets before it spends time on a key.
    boolean hasGenerator =
        !Registry.getNames(Registry.KEY_PAIR_GENERATOR, service.name()).isEmpty();
    String generator = hasGenerator ? service.name() : scheme.name();
    Optional<KeyPair> cheap = shared(generator, scheme.cheapSet(), Long.MAX_VALUE);
    if (cheap.isPresent() && accepts(use, cheap.get())) {
      return cheap.get();
    }
    for (int steps : MOST_STEPS) {
      for (String set : scheme.sets()) {
        Optional<KeyPair> pair = shared(generator, set, steps);
        if (pair.isPresent() && accepts(use, pair.get())) {
          return pair.get();
        }
      }
    }
    throw new AssertionError(service + " takes no key that is quick to make: list such a set");
  }

  /** Returns a new object for the same key. Using up a single-use copy leaves the original. */
  static PrivateKey copy(PrivateKey key) throws GeneralSecurityException {
    return (PrivateKey) Registry.getKeyFactory(key.getAlgorithm()).translateKey(foreign(key));
  }

  /** Returns a pair of an algorithm that FlexiPQ does not have. */
  public static KeyPair unrelated() throws GeneralSecurityException {
    return java.security.KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
  }

  /** Returns the key as an object of a class that no scheme knows. */
  static PublicKey foreign(PublicKey key) {
    return foreign(PublicKey.class, key);
  }

  static PrivateKey foreign(PrivateKey key) {
    return foreign(PrivateKey.class, key);
  }

  private static <K extends Key> K foreign(Class<K> type, K key) {
    return type.cast(
        java.lang.reflect.Proxy.newProxyInstance(
            null,
            new Class<?>[] {type},
            (proxy, method, arguments) -> method.invoke(key, arguments)));
  }

  private static boolean accepts(Api.Step<KeyPair> use, KeyPair pair)
      throws GeneralSecurityException {
    try {
      use.on(pair);
      return true;
    } catch (InvalidKeyException refused) {
      return false;
    }
  }

  /** Returns the pair of a set, or nothing if the generator refuses it or needs too many steps. */
  private static Optional<KeyPair> shared(String generatorName, String set, long mostSteps)
      throws GeneralSecurityException {
    List<String> id = List.of(generatorName, set);
    KeyPair pair = KNOWN.get(id);
    if (pair == null || isNearlyExhausted(pair)) {
      KeyPairGenerator generator = Registry.getKeyPairGenerator(generatorName);
      generator.setProgress(
          (done, total) -> {
            if (total > mostSteps) {
              throw new CancellationException();
            }
          });
      try {
        generator.initialize(new NamedParameterSpec(set));
        pair = generator.genKeyPair();
      } catch (InvalidAlgorithmParameterException | CancellationException unsuitable) {
        return Optional.empty();
      }
      KNOWN.put(id, pair);
    }
    return Optional.of(pair);
  }

  private static boolean isNearlyExhausted(KeyPair pair) throws GeneralSecurityException {
    return pair.getPrivate() instanceof StatefulKey key
        && key.signaturesLeft() < SIGNATURES_FOR_A_TEST;
  }
}
