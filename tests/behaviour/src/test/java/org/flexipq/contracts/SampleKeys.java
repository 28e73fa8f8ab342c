package org.flexipq.contracts;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;

/** Finds a cheap key pair for any algorithm in the Registry. */
public final class SampleKeys {
  /** Sets are tried in rounds, each of which gives up on those that take more steps than this. */
  private static final int[] MOST_STEPS = {32, 1024};

  /** For schemes whose first sets are slow, though their keys are quick to make. */
  private static final Map<String, List<String>> CHEAP =
      Map.of(
          "Picnic",
          List.of("Picnic-L1-FS"),
          "ZKB++",
          List.of("ZKB++-LowMC-256-256-60-9-FS"),
          "McEliece",
          List.of("McEliece-m9-t12"),
          "McElieceKobaraImai",
          List.of("McEliece-m9-t12"));

  private static final Map<String, Optional<KeyPair>> KNOWN = new HashMap<>();

  private SampleKeys() {}

  public static KeyPair of(String algorithm) throws GeneralSecurityException {
    return first(List.of(algorithm), pair -> {});
  }

  static KeyPair forSignature(String name) throws GeneralSecurityException {
    List<String> all = Registry.getAlgorithms(Registry.KEY_FACTORY);
    List<String> namesakes = all.stream().filter(name::contains).toList();
    return first(
        namesakes.isEmpty() ? all : namesakes,
        pair -> Registry.getSignature(name).initVerify(pair.getPublic()));
  }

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

  private static KeyPair first(List<String> algorithms, Api.Step<KeyPair> use)
      throws GeneralSecurityException {
    List<InvalidKeyException> refusals = new ArrayList<>();
    for (int steps : MOST_STEPS) {
      for (String algorithm : algorithms) {
        for (String set : CHEAP.getOrDefault(algorithm, Registry.getStandardAlgParams(algorithm))) {
          Optional<KeyPair> pair = generate(algorithm, set, steps);
          try {
            if (pair.isPresent()) {
              use.on(pair.get());
              return pair.get();
            }
          } catch (InvalidKeyException e) {
            refusals.add(e);
          }
        }
      }
    }
    throw new AssertionError("no cheap key serves: " + refusals);
  }

  private static Optional<KeyPair> generate(String algorithm, String set, int steps)
      throws GeneralSecurityException {
    String id = algorithm + set + steps;
    if (!KNOWN.containsKey(id)) {
      KeyPairGenerator generator = Registry.getKeyPairGenerator(algorithm);
      generator.initialize(new NamedParameterSpec(set));
      generator.setProgress(
          (done, total) -> {
            if (total > steps || (steps > MOST_STEPS[0] && total <= MOST_STEPS[0])) {
              throw new CancellationException();
            }
          });
      try {
        KNOWN.put(id, Optional.of(generator.genKeyPair()));
      } catch (CancellationException anotherRound) {
        KNOWN.put(id, Optional.empty());
      }
    }
    return KNOWN.get(id);
  }
}
