package org.flexipq.cli;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.ServiceLoader;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Registry;

/** Gets FlexiPQ's keys out of the JDK's key stores and certificates. */
final class JdkKeys {
  private static final String PROVIDER = "FlexiPQ";

  private JdkKeys() {}

  /**
   * Installs FlexiPQ's provider, since the JDK looks for key factories among the installed
   * providers.
   */
  static void installProvider() {
    if (Security.getProvider(PROVIDER) == null) {
      for (Provider provider : ServiceLoader.load(Provider.class)) {
        if (provider.getName().equals(PROVIDER)) {
          Security.addProvider(provider);
        }
      }
    }
  }

  /** Returns a key as FlexiPQ's own object. A JDK that has the algorithm gives one of its own. */
  static Key own(Key key) throws InvalidKeyException {
    if (key instanceof FlexiKey) {
      return key;
    }
    try {
      return Registry.getKeyFactory(key.getAlgorithm()).translateKey(key);
    } catch (NoSuchAlgorithmException e) {
      throw new InvalidKeyException(
          "its algorithm, " + key.getAlgorithm() + ", is not known here", e);
    }
  }
}
