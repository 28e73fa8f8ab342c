package org.flexipq.jca;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SeededKey.Form;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.SharedWithJdk;
import org.flexipq.api.spec.RawKeySpec;

/**
 * Gives keys in the shape that the running JDK's own provider would, for the algorithms that both
 * have. With FlexiPQ installed first, a program that was written for the JDK then keeps working,
 * and the keys that it saves still load without FlexiPQ.
 */
final class JdkConventions {
  /** What the running JDK has of an algorithm. Backports make its version a poor guide. */
  private enum Support {
    NONE,
    /** It reads and writes expanded private keys alone, as JDK 24 does. */
    EXPANDED_ONLY,
    /** It reads all forms, and a property chooses the one that it writes. */
    ALL_FORMS
  }

  private static final Map<String, Support> SUPPORT_BY_ALGORITHM = new ConcurrentHashMap<>();

  private JdkConventions() {}

  /** Returns a new key pair in the form that the JDK's generator writes, or else as it is. */
  static KeyPair asGenerated(KeyPair pair) {
    if (!(pair.getPrivate() instanceof SeededKey key)) {
      return pair;
    }
    Form form =
        support(key) == Support.EXPANDED_ONLY ? Form.EXPANDED : chosenForm(key).orElse(key.form());
    if (form == key.form()) {
      return pair;
    }
    try {
      KeyPair converted = new KeyPair(pair.getPublic(), key.inForm(form));
      key.destroy();
      return converted;
    } catch (InvalidKeyException e) {
      throw new ProviderException("a new key has its seed", e);
    }
  }

  /** Converts a private key if the JDK's property is set, as the JDK's translateKey does. */
  static Key asTranslated(Key own) throws InvalidKeyException {
    if (own instanceof SeededKey key) {
      Form form = chosenForm(key).orElse(key.form());
      return form == key.form() ? key : key.inForm(form);
    }
    return own;
  }

  /**
   * Returns what the JDK's factory gives for a plain {@code EncodedKeySpec}, if it shares the key's
   * set. That is the raw key. For a private key, it is the expanded key or, once the JDK has all
   * forms, whatever PKCS#8's key field holds.
   */
  static Optional<KeySpec> rawSpec(Key own) throws InvalidKeyException, InvalidKeySpecException {
    if (!(own instanceof RawKey rawKey && rawKey.parameterSet() instanceof SharedWithJdk set)) {
      return Optional.empty();
    }
    byte[] raw = own instanceof SeededKey key ? rawPrivateKey(key) : rawKey.raw();
    KeySpec spec = new RawKeySpec(set, raw);
    Secret.wipe(raw);
    return Optional.of(spec);
  }

  private static byte[] rawPrivateKey(SeededKey key)
      throws InvalidKeyException, InvalidKeySpecException {
    if (support(key) == Support.ALL_FORMS) {
      SeededKey copy = key.inForm(key.form()); // No other thread can destroy this one.
      byte[] encoding = copy.getEncoded();
      copy.destroy();
      try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
        return info.key().clone();
      } finally {
        Secret.wipe(encoding);
      }
    }
    SeededKey expanded = key.inForm(Form.EXPANDED);
    byte[] raw = ((RawKey) expanded).raw();
    expanded.destroy();
    return raw;
  }

  /** Reads the JDK's property, if the JDK does. A system property overrides a security property. */
  private static Optional<Form> chosenForm(SeededKey key) {
    if (!(key.parameterSet() instanceof SharedWithJdk set) || support(key) != Support.ALL_FORMS) {
      return Optional.empty();
    }
    String name = set.encodingProperty();
    return Optional.ofNullable(System.getProperty(name, Security.getProperty(name)))
        .map(
            value ->
                switch (value.toLowerCase(Locale.ROOT)) {
                  case "seed" -> Form.SEED;
                  case "expandedkey" -> Form.EXPANDED;
                  case "both" -> Form.BOTH;
                  default ->
                      throw new IllegalArgumentException(
                          name + " must be seed, expandedKey or both");
                });
  }

  private static Support support(SeededKey key) {
    return SUPPORT_BY_ALGORITHM.computeIfAbsent(key.getAlgorithm(), JdkConventions::probe);
  }

  /** Offers the JDK's factory the seed of a key that is made for this purpose. */
  private static Support probe(String algorithm) {
    Optional<Provider> jdk = JdkProviders.withKeysOf(algorithm);
    if (jdk.isEmpty()) {
      return Support.NONE;
    }
    try {
      byte[] seed = Registry.getKeyPairGenerator(algorithm).genKeyPair().getPrivate().getEncoded();
      KeyFactory.getInstance(algorithm, jdk.get()).generatePrivate(new PKCS8EncodedKeySpec(seed));
      return Support.ALL_FORMS;
    } catch (GeneralSecurityException refused) {
      return Support.EXPANDED_ONLY;
    }
  }
}
