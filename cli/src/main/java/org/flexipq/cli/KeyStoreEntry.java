package org.flexipq.cli;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** One entry of a PKCS#12 or JKS file: a private key with its chain, or a trusted certificate. */
final class KeyStoreEntry {
  private final KeyStoreType type;
  private final KeyStore store;
  private final String alias;

  /** The password that has opened the key. It is the store's, unless the key has its own. */
  private char @Nullable [] keyPassword;

  /**
   * Without a name, takes the store's only private key or, if it has none, its only certificate.
   */
  KeyStoreEntry(KeyStoreType type, byte[] content, char[] password, Optional<String> name)
      throws GeneralSecurityException, IOException {
    this.type = type;
    store = KeyStores.load(type, content, password);
    List<String> keys = KeyStores.aliasesOf(store, KeyStore.PrivateKeyEntry.class);
    List<String> certificates = KeyStores.aliasesOf(store, KeyStore.TrustedCertificateEntry.class);
    if (keys.isEmpty() && certificates.isEmpty()) {
      throw new KeyStoreException(
          "it is a key store in which the JDK finds no private key and no trusted certificate. "
              + KeyStores.OPENSSL_ADVICE);
    }
    List<String> likely = keys.isEmpty() ? certificates : keys;
    List<String> matches =
        name.isEmpty()
            ? likely
            : Stream.concat(keys.stream(), certificates.stream())
                .filter(name.get()::equalsIgnoreCase)
                .toList();
    if (matches.size() != 1) {
      throw new KeyStoreException(
          "its %s are %.300s: name one with --alias"
              .formatted(keys.isEmpty() ? "certificates" : "private keys", likely));
    }
    alias = matches.get(0);
  }

  String alias() {
    return alias;
  }

  boolean hasPrivateKey() throws KeyStoreException {
    return store.isKeyEntry(alias);
  }

  /** Returns the key's chain, which may be empty, or else the trusted certificate. */
  List<X509Certificate> certificates() throws KeyStoreException {
    Certificate[] chain =
        hasPrivateKey()
            ? store.getCertificateChain(alias)
            : new Certificate[] {store.getCertificate(alias)};
    return Stream.ofNullable(chain).flatMap(Stream::of).map(X509Certificate.class::cast).toList();
  }

  /** Decrypts the key with the store's password, or else with one of its own. */
  Key openKey(char[] storePassword, PasswordSource ownPasswords, Path file)
      throws Failure, GeneralSecurityException {
    Optional<Key> key = ownPasswords.isGiven() ? Optional.empty() : keyUnder(storePassword);
    if (key.isEmpty()) {
      char[] own = ownPassword(ownPasswords, file);
      try {
        key = keyUnder(own);
      } finally {
        Secret.wipe(own);
      }
    }
    if (key.isEmpty()) {
      throw new UnrecoverableKeyException(
          "its key's own password is wrong, or else the key is damaged");
    }
    return JdkKeys.own(key.get());
  }

  /** Returns null if the entry is a certificate. */
  char @Nullable [] keyPassword() {
    return keyPassword;
  }

  /** Returns the whole store, with another key in this entry. Both keep their passwords. */
  byte[] with(PrivateKey key, char[] storePassword) throws GeneralSecurityException, IOException {
    char[] password = requireNonNull(keyPassword);
    var protection = new KeyStore.PasswordProtection(password);
    var old = (KeyStore.PrivateKeyEntry) store.getEntry(alias, protection);
    if (type == KeyStoreType.PKCS12) {
      // The JDK's default has a sixtieth of our iterations. JKS offers no choice.
      protection =
          new KeyStore.PasswordProtection(
              password,
              "PBEWithHmacSHA256AndAES_256",
              Registry.getAlgParamGenerator("PBES2").generateParameters());
    }
    store.setEntry(
        alias,
        new KeyStore.PrivateKeyEntry(key, old.getCertificateChain(), old.getAttributes()),
        protection);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    store.store(out, storePassword);
    return out.toByteArray();
  }

  /** Wipes the key's password. */
  void close() {
    Secret.wipe(keyPassword);
  }

  /** Keeps a copy of the password if it opens the key. */
  private Optional<Key> keyUnder(char[] password) throws GeneralSecurityException {
    Optional<Key> key = KeyStores.key(type, store, alias, password);
    keyPassword = key.isPresent() ? password.clone() : null;
    return key;
  }

  private static char[] ownPassword(PasswordSource source, Path file) throws Failure {
    try {
      return source.existing(Path.of("the key in " + file));
    } catch (Failure e) {
      if (source.isGiven()) {
        throw e;
      }
      throw new Failure(
          "the password given does not open the key, which may have its own: " + e.getMessage(), e);
    }
  }
}
