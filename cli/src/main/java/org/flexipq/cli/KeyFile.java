package org.flexipq.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.age.internal.KeyList;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StatefulKey;
import org.jspecify.annotations.Nullable;

/** The key file that a verb is given, and its password if it has one. */
final class KeyFile implements AutoCloseable {
  /** More than any key's PEM, and so more than a file can grow when its key is replaced. */
  private static final int LARGEST_KEY = 1 << 18;

  private final Path path;
  private final byte[] content;
  private final KeyFileReader.Contents contents;
  private final List<Key> copies = new ArrayList<>();

  KeyFile(Path path, KeyOptions options) throws Failure {
    this(path, contentOf(Inputs.requireFile(path)), options);
  }

  /**
   * Parses content that the caller has already read, since a pipe cannot be read again. Keeps the
   * array, and wipes it when closed.
   */
  KeyFile(Path path, byte[] content, KeyOptions options) throws Failure {
    this.path = path;
    this.content = content;
    try {
      if (KeyStoreType.of(content).isEmpty()) {
        options.refuseThoseOfKeyStores(path);
      }
      contents = new KeyFileReader(path, content, options).read();
    } catch (Failure e) {
      Secret.wipe(content);
      throw e;
    }
  }

  static byte[] contentOf(Path path) throws Failure {
    return Inputs.readAtMost(path, Der.MAX_SIZE + 1);
  }

  Path path() {
    return path;
  }

  /** Returns the key's entry, if this is a key store. */
  Optional<KeyStoreEntry> entry() {
    return Optional.ofNullable(contents.entry());
  }

  /** Returns the certificate that the key was taken from, if it was taken from one. */
  Optional<X509Certificate> certificate() {
    return Optional.ofNullable(contents.certificate());
  }

  /** Returns the certificates that the file holds beside its key. */
  List<X509Certificate> certificatesBeside() throws GeneralSecurityException {
    return entry().isPresent() ? entry().get().certificates() : CertificateFile.all(content);
  }

  /** Tells whether this is age's file of recipients or identities. */
  boolean isInAgeForm() {
    return contents.form() == KeyFileReader.Form.AGE;
  }

  /** Tells whether the file was read as a raw key of the set that {@code -a} names. */
  boolean isRaw() {
    return contents.form() == KeyFileReader.Form.RAW;
  }

  /** Refuses a PEM key among keys of age, which would be ignored as the text around it. */
  void requireOneFormat() throws Failure {
    Optional<String> line = KeyList.strayKey(content);
    if (line.isPresent()) {
      throw new Failure(
          "%s holds both a PEM key and, in %s, a key for age: give each its own file and its own -k"
              .formatted(path, line.get()));
    }
  }

  List<Key> keys() {
    return contents.keys();
  }

  Key key() throws Failure {
    if (keys().size() > 1) {
      throw new Failure(path + " holds " + keys().size() + " keys, and this needs one");
    }
    return keys().get(0);
  }

  /** Returns the password that opened the file. */
  char @Nullable [] filePassword() {
    return contents.password();
  }

  /** Returns the password of the key, which in a key store may not be the file's. */
  char @Nullable [] password() {
    return entry().isPresent() ? entry().get().keyPassword() : filePassword();
  }

  PrivateKey privateKey() throws Failure {
    return as(PrivateKey.class, this::needsPrivateKey);
  }

  PublicKey publicKey() throws Failure {
    return as(PublicKey.class, this::needsPublicKey);
  }

  StatefulKey statefulKey() throws Failure {
    return as(
        StatefulKey.class,
        () -> new Failure(path + " is not the private key of a scheme that has a counter"));
  }

  /**
   * Returns a copy of the key that counts there, with the journal on. It is destroyed with this.
   */
  StatefulKey statefulKeyIn(Counters counters) throws Failure {
    StatefulKey copy = statefulKey().using(counters.withJournal());
    copies.add(copy);
    return copy;
  }

  /** Refuses a public key of this file, where a verb needs a private one. */
  Failure needsPrivateKey() {
    return new Failure(
        path
            + " is a "
            + (certificate().isPresent() ? "certificate, with only a " : "")
            + "public key, and this needs the private one");
  }

  /** Refuses a private key of this file, where a verb needs a public one. */
  Failure needsPublicKey() {
    return KeyFileReader.needsPublicKey(path);
  }

  /** Refuses this file's identity of X25519, where a verb would do more than decrypt with it. */
  Failure needsPostQuantumKey() {
    return new Failure(
        path
            + " holds a classical identity (X25519), which is only for decrypting old files: make a post-quantum key with flexipq keygen -a X-Wing");
  }

  /** Returns where {@code prepare} leaves its work for {@code sign}. */
  Path preparedFile() {
    return AtomicFile.beside(path, ".next");
  }

  boolean wasReadAs(byte[] other) {
    return MessageDigest.isEqual(content, other);
  }

  /** Writes this file again, byte for byte. */
  void copy(AtomicFile draft) throws Failure {
    draft.write(content);
  }

  /**
   * Fills the draft with more zeros than a rewritten key needs, so that a full disk is noticed
   * before the counter changes.
   */
  void reserveSpace(AtomicFile draft) throws Failure {
    draft.write(new byte[content.length + LARGEST_KEY]);
  }

  /**
   * Writes this file with its key replaced. The file keeps its format, and anything else in it,
   * such as certificates. A key store also keeps its passwords. Only a raw key changes its format,
   * to PEM.
   */
  void rewrite(AtomicFile draft, PrivateKey other, char @Nullable [] otherPassword)
      throws Failure, GeneralSecurityException {
    if (entry().isPresent()) {
      try {
        draft.write(entry().get().with(other, requireNonNull(filePassword())));
        return;
      } catch (IOException e) {
        throw Failure.writing(path, e);
      }
    }
    byte[] der =
        otherPassword == null ? other.getEncoded() : KeyFiles.encrypt(other, otherPassword);
    String label = otherPassword == null ? Pem.PRIVATE_KEY : Pem.ENCRYPTED_KEY;
    byte[] rewritten =
        isRaw()
            ? Pem.encode(label, der)
            : Pem.findKey(content).map(block -> block.replace(label, der)).orElse(der);
    try {
      draft.write(rewritten);
    } finally {
      Secret.wipe(der, rewritten);
    }
  }

  @Override
  public void close() {
    Secret.wipe(content);
    contents.destroy();
    Secret.destroyAll(copies);
  }

  private <K> K as(Class<K> type, Supplier<Failure> otherwise) throws Failure {
    Key key = key();
    if (!type.isInstance(key)) {
      throw otherwise.get();
    }
    return type.cast(key);
  }
}
