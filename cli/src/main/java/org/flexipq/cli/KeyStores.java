package org.flexipq.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.CharBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.UnrecoverableKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.crypto.BadPaddingException;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * Opens the JDK's key stores, and finds out why one does not open. The JDK blames the password for
 * nearly every failure, also for a cipher that it lacks or a certificate that it cannot parse.
 */
final class KeyStores {
  static final String OPENSSL_ADVICE =
      "If openssl pkcs12 opens the file, take the key out with that";

  /**
   * The failures that no wrong password causes. The JDK drops the exception that it met inside a
   * PKCS#12 file, and keeps only its name in a message.
   */
  private static final Pattern OTHER_CAUSE =
      Pattern.compile("(NoSuchAlgorithm|InvalidAlgorithmParameter|Certificate\\w*)Exception");

  private KeyStores() {}

  /** Loads a store that {@link KeyStoreType#check} has passed. */
  static KeyStore load(KeyStoreType type, byte[] content, char[] password)
      throws GeneralSecurityException, IOException {
    requireUsable(type, password);
    try {
      return parse(type, content, password);
    } catch (IOException e) {
      if (!(e.getCause() instanceof UnrecoverableKeyException cause)) {
        throw unreadable(e);
      }
      if (OTHER_CAUSE.matcher(cause.toString()).find()) {
        throw unreadable(cause);
      }
      requireAsciiAfterFailure(type, password);
      throw new UnrecoverableKeyException(
          opensFirstKey(type, content, password)
              ? "the password opens a key in it, but not the store. Either the store is damaged, or it has another password: then give the key's with --key-password-file or --key-password-env"
              : "the password is wrong, or else the key store is damaged");
    }
  }

  /** Returns a private key, or nothing if the password does not decrypt it. */
  static Optional<Key> key(KeyStoreType type, KeyStore store, String alias, char[] password)
      throws GeneralSecurityException {
    requireUsable(type, password);
    try {
      return Optional.of(store.getKey(alias, password));
    } catch (UnrecoverableKeyException e) {
      // Under a wrong password, JKS fails with no cause, and PKCS#12 with bad padding. Once in 256
      // times the padding is right by chance, and that failure looks like any other.
      if (e.getCause() == null || e.getCause() instanceof BadPaddingException) {
        requireAsciiAfterFailure(type, password);
        return Optional.empty();
      }
      throw unreadable(e.getCause());
    } catch (RuntimeException e) {
      throw unreadable(e);
    }
  }

  /** Returns the aliases of one kind of entry, in alphabetical order. */
  static List<String> aliasesOf(KeyStore store, Class<? extends KeyStore.Entry> kind)
      throws KeyStoreException {
    List<String> aliases = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      if (store.entryInstanceOf(alias, kind)) {
        aliases.add(alias);
      }
    }
    Collections.sort(aliases);
    return aliases;
  }

  /** Refuses a password that this JDK cannot use for PKCS#12. JDK 17 takes only printable ASCII. */
  static void requireUsable(KeyStoreType type, char[] password) throws GeneralSecurityException {
    if (CharBuffer.wrap(password).chars().anyMatch(c -> c == 0)) {
      throw new UnrecoverableKeyException(
          "the password has zero bytes, as text in UTF-16 has: save it as UTF-8");
    }
    if (type == KeyStoreType.PKCS12) {
      PBEKeySpec spec = new PBEKeySpec(password);
      try {
        SecretKeyFactory.getInstance("PBE").generateSecret(spec);
      } catch (InvalidKeySpecException e) {
        throw new UnrecoverableKeyException(
            "this JDK takes only printable ASCII in the password of a PKCS#12 file: run the command on JDK 25, or use another password");
      } finally {
        spec.clearPassword();
      }
    }
  }

  /** With the old ciphers of PKCS#12, JDK 25 and OpenSSL encode such a password differently. */
  private static void requireAsciiAfterFailure(KeyStoreType type, char[] password)
      throws UnrecoverableKeyException {
    if (type == KeyStoreType.PKCS12
        && CharBuffer.wrap(password).chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
      throw new UnrecoverableKeyException(
          "the JDK cannot open it with this password, which is not ASCII. Even the right one fails with old ciphers such as Triple DES. "
              + OPENSSL_ADVICE);
    }
  }

  /** Without a password, the JDK skips the store's integrity check and encrypted certificates. */
  private static KeyStore parse(KeyStoreType type, byte[] content, char @Nullable [] password)
      throws GeneralSecurityException, IOException {
    JdkKeys.installProvider();
    KeyStore store = KeyStore.getInstance(type.name());
    try {
      store.load(new ByteArrayInputStream(content), password);
    } catch (GeneralSecurityException | RuntimeException e) {
      // The JDK reports some malformed stores with unchecked exceptions.
      throw unreadable(e);
    }
    return store;
  }

  /** Each key has an encryption of its own, which tests a password apart from the store's. */
  private static boolean opensFirstKey(KeyStoreType type, byte[] content, char[] password) {
    try {
      KeyStore store = parse(type, content, null);
      List<String> aliases = aliasesOf(store, KeyStore.PrivateKeyEntry.class);
      Optional<Key> key =
          aliases.isEmpty() ? Optional.empty() : key(type, store, aliases.get(0), password);
      Secret.destroyAll(key.stream().toList());
      return key.isPresent();
    } catch (GeneralSecurityException | IOException tellsNothing) {
      return false;
    }
  }

  private static KeyStoreException unreadable(Throwable e) {
    return new KeyStoreException(
        "the JDK cannot read this key store: %.200s. %s"
            .formatted(JdkMessages.plain(e), OPENSSL_ADVICE),
        e);
  }
}
