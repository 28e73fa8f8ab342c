package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.flexipq.age.internal.KeyList;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.WrongPasswordException;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.ForeignKeyFiles;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.RawKeyFiles;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.Utf16;
import org.jspecify.annotations.Nullable;

/** Finds out what kind of file a verb was given as a key, and takes the key out of it. */
final class KeyFileReader {
  /** The forms of file that some verbs must tell from the rest. */
  enum Form {
    AGE,
    RAW,
    OTHER
  }

  /**
   * What a file holds.
   *
   * @param keys one key, unless the file is age's
   * @param password the password of the file, if it has one
   * @param entry the key's entry, if the file is a key store
   * @param certificate the certificate that the key was taken from, if it was taken from one
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Contents(
      List<Key> keys,
      Form form,
      char @Nullable [] password,
      @Nullable KeyStoreEntry entry,
      @Nullable X509Certificate certificate) {
    static Contents of(Key key, char @Nullable [] password) {
      return new Contents(List.of(key), Form.OTHER, password, null, null);
    }

    void destroy() {
      Secret.destroyAll(keys);
      Secret.wipe(password);
      if (entry != null) {
        entry.close();
      }
    }
  }

  private final Path path;
  private final byte[] content;
  private final KeyOptions options;

  KeyFileReader(Path path, byte[] content, KeyOptions options) {
    this.path = path;
    this.content = content;
    this.options = options;
  }

  Contents read() throws Failure {
    Optional<RawKeyFiles> rawKeys = options.rawKeys();
    try {
      Der.checkSize(content);
      return rawKeys.isPresent() ? readPerhapsRaw(rawKeys.get()) : readByItsFormat();
    } catch (WrongPasswordException | UnrecoverableKeyException e) {
      throw new Failure("cannot decrypt " + path + ": " + e.getMessage(), e);
    } catch (GeneralSecurityException | IOException e) {
      String cause = Objects.toString(e.getMessage(), "it is cut short");
      boolean mayBeRaw =
          rawKeys.isEmpty()
              && content.length > 0
              && content.length <= Der.MAX_SIZE
              && !isSurelyNotRaw()
              && !startsAsAnotherFormat();
      // The JDK's messages, and a store's aliases, can be as long as the file.
      throw new Failure(
          "%s is not a usable key: %.400s%s"
              .formatted(
                  path, cause, mayBeRaw ? ". If it is a raw key, name its set with -a SET" : ""),
          e);
    } catch (StackOverflowError e) {
      // What is encrypted in a key store cannot be checked before the JDK parses it.
      throw new Failure(path + " is not a usable key: its ASN.1 is nested too deeply", e);
    }
  }

  /** Refuses a private key of a file, where a verb needs a public one. */
  static Failure needsPublicKey(Path path) {
    return new Failure(path + " is a private key, and this needs the public one");
  }

  /** Reads a raw key. A file that names its own set is read too, if that is the expected set. */
  private Contents readPerhapsRaw(RawKeyFiles rawKeys)
      throws Failure, GeneralSecurityException, IOException {
    if (!isSurelyNotRaw()) {
      try {
        Key key = rawKeys.decode(content, options.unlocking().isPresent());
        return new Contents(List.of(key), Form.RAW, null, null, null);
      } catch (InvalidKeySpecException notRaw) {
        if (!startsAsAnotherFormat()) {
          throw notRaw;
        }
      }
    }
    Contents contents = readByItsFormat();
    for (Key key : contents.keys) {
      String set = key instanceof FlexiKey own ? own.parameterSet().name() : key.getAlgorithm();
      if (!set.equals(rawKeys.set().name())) {
        contents.destroy();
        throw new Failure("-a names the set of a raw key, but " + path + " names its own: " + set);
      }
    }
    return contents;
  }

  /**
   * Looks for signs that random bytes practically never show. Such a file is never read as raw,
   * even if its length fits: its secrets could be exported as a public key.
   */
  private boolean isSurelyNotRaw() {
    return Pem.recognises(content)
        || Der.isKeyShaped(content)
        || Utf16.recognises(content)
        || KeyList.recognises(content);
  }

  /** Looks for signs in the first bytes alone, which a raw key may show by chance. */
  private boolean startsAsAnotherFormat() {
    return KeyStoreType.of(content).isPresent()
        || CertificateFile.startsAsOneInDer(content)
        || ForeignKeyFiles.isOne(content);
  }

  private Contents readByItsFormat() throws Failure, GeneralSecurityException, IOException {
    Optional<PrivateKey> foreign =
        ForeignKeyFiles.decode(content, Inputs.isStandard(path) ? null : path);
    if (foreign.isPresent()) {
      return Contents.of(foreign.get(), null);
    }
    Optional<KeyStoreType> storeType = KeyStoreType.of(content);
    if (storeType.isPresent()) {
      return readKeyStore(storeType.get());
    }
    if (CertificateFile.holdsOnlyCertificates(content)) {
      X509Certificate first = CertificateFile.first(content);
      return new Contents(
          List.of(JdkKeys.own(first.getPublicKey())), Form.OTHER, null, null, first);
    }
    if (KeyList.recognises(content)) {
      return new Contents(KeyList.decode(content, Key.class), Form.AGE, null, null, null);
    }
    if (!KeyFiles.isEncrypted(content)) {
      return Contents.of(KeyFiles.decode(content), null);
    }
    char[] password =
        options.unlocking().orElseThrow(() -> needsPublicKey(path)).passwords().existing(path);
    try {
      return Contents.of(KeyFiles.decode(content, password), password.clone());
    } finally {
      Secret.wipe(password);
    }
  }

  private Contents readKeyStore(KeyStoreType type)
      throws Failure, GeneralSecurityException, IOException {
    type.check(content);
    if (options.unlocking().isEmpty()) {
      throw new Failure(path + " is a key store: take its public key out with flexipq export");
    }
    KeyOptions.Unlocking unlocking = options.unlocking().get();
    char[] password = unlocking.passwords().existing(path);
    try {
      KeyStoreEntry entry = new KeyStoreEntry(type, content, password, options.alias());
      X509Certificate certificate = entry.hasPrivateKey() ? null : entry.certificates().get(0);
      Key key =
          certificate == null
              ? entry.openKey(password, unlocking.keyPasswords(), path)
              : JdkKeys.own(certificate.getPublicKey());
      return new Contents(List.of(key), Form.OTHER, password.clone(), entry, certificate);
    } finally {
      Secret.wipe(password);
    }
  }
}
