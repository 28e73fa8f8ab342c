package org.flexipq.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.flexipq.api.Registry;

/** A private key in a PKCS#12 file, as keytool keeps it: under the store's own password. */
final class KeyStoreEntry {
  private final KeyStore store;
  private final String alias;

  KeyStoreEntry(byte[] content, char[] password, Optional<String> chosen)
      throws GeneralSecurityException, IOException {
    // A key store finds its key factories among the installed providers.
    for (Provider provider : ServiceLoader.load(Provider.class)) {
      if (provider.getName().equals("FlexiPQ")) {
        Security.addProvider(provider);
      }
    }
    store = KeyStore.getInstance("PKCS12");
    store.load(new ByteArrayInputStream(content), password);
    List<String> keys = new ArrayList<>();
    for (String name : Collections.list(store.aliases())) {
      if (store.entryInstanceOf(name, KeyStore.PrivateKeyEntry.class)) {
        keys.add(name);
      }
    }
    List<String> matches =
        keys.stream().filter(name -> name.equalsIgnoreCase(chosen.orElse(name))).toList();
    if (matches.size() != 1) {
      throw new java.security.KeyStoreException(
          "its private keys are " + keys + ": name one with --alias");
    }
    alias = matches.get(0);
  }

  /** Tells PKCS#12 by its start: a SEQUENCE, and in it the version 3. */
  static boolean isKeyStore(byte[] content) {
    if (content.length < 16 || content[0] != 0x30) {
      return false;
    }
    int start = content[1] < 0 ? 2 + (content[1] & 7) : 2;
    return Arrays.equals(content, start, start + 3, new byte[] {2, 1, 3}, 0, 3);
  }

  Key key(char[] password) throws GeneralSecurityException {
    return store.getKey(alias, password);
  }

  /** Returns the whole store, with another key in this entry. */
  byte[] with(PrivateKey key, char[] password) throws GeneralSecurityException, IOException {
    var old =
        (KeyStore.PrivateKeyEntry) store.getEntry(alias, new KeyStore.PasswordProtection(password));
    // The JDK's default has a sixtieth of our iterations.
    var protection =
        new KeyStore.PasswordProtection(
            password,
            "PBEWithHmacSHA256AndAES_256",
            Registry.getAlgParamGenerator("PBES2").generateParameters());
    store.setEntry(
        alias,
        new KeyStore.PrivateKeyEntry(key, old.getCertificateChain(), old.getAttributes()),
        protection);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    store.store(out, password);
    return out.toByteArray();
  }
}
