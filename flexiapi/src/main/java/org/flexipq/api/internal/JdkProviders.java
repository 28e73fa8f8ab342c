package org.flexipq.api.internal;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the JDK's own primitives. A plain {@code getInstance} would take the first provider that is
 * installed. That may be FlexiPQ, which would then call itself, or call whatever an application has
 * put into the Registry.
 */
public final class JdkProviders {
  /** The name of the JDK's provider of hash functions and randomness. */
  public static final String SUN = "SUN";

  /** The name of the JDK's provider of ciphers and MACs. */
  public static final String SUN_JCE = "SunJCE";

  /** The name of the JDK's provider of elliptic curves. */
  public static final String SUN_EC = "SunEC";

  /** The name of our own provider. */
  public static final String FLEXIPQ = "FlexiPQ";

  /** One of the JCA's {@code getInstance} methods. */
  public interface Lookup<T> {
    T find(String algorithm, Provider provider) throws GeneralSecurityException;
  }

  private JdkProviders() {}

  public static java.security.MessageDigest digest(String algorithm) {
    return find(java.security.MessageDigest::getInstance, algorithm, SUN);
  }

  public static javax.crypto.Cipher cipher(String transformation) {
    return find(javax.crypto.Cipher::getInstance, transformation, SUN_JCE);
  }

  /** Returns the JDK's provider of a post-quantum algorithm's keys, if this JDK has one. */
  public static Optional<Provider> withKeysOf(String algorithm) {
    return Stream.of(SUN, SUN_JCE)
        .flatMap(name -> Stream.ofNullable(Security.getProvider(name)))
        .filter(provider -> provider.getService("KeyFactory", algorithm) != null)
        .findFirst();
  }

  /**
   * Returns an engine from the provider in which OpenJDK has it. On a JVM that lacks it there, as
   * one set up for FIPS 140 may, it comes from the first other provider that is not FlexiPQ.
   *
   * @throws ProviderException if there is none
   */
  public static <T> T find(Lookup<T> lookup, String algorithm, String usualProvider) {
    Provider usual = Security.getProvider(usualProvider);
    T engine = usual == null ? null : tryIn(usual, lookup, algorithm);
    if (engine != null) {
      return engine;
    }
    // Listing the providers loads them all, so it waits until the usual one has failed.
    for (Provider other : Security.getProviders()) {
      engine = other.getName().equals(FLEXIPQ) ? null : tryIn(other, lookup, algorithm);
      if (engine != null) {
        return engine;
      }
    }
    throw new ProviderException(
        "FlexiPQ needs " + algorithm + " from another provider, and none that is installed has it");
  }

  private static <T> @Nullable T tryIn(Provider provider, Lookup<T> lookup, String algorithm) {
    try {
      return lookup.find(algorithm, provider);
    } catch (GeneralSecurityException absent) {
      return null;
    }
  }
}
