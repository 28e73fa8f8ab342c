package org.flexipq.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.age.internal.KeyList;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.WrongPasswordException;
import org.flexipq.api.internal.BerLimits;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.ForeignKeyFiles;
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
  private final char @Nullable [] password;
  private final @Nullable KeyStoreEntry entry;
  private final boolean isInAgeForm;

  /** Only a file of age can have more than one. */
  private final List<Key> keys;

  private final List<Key> copies = new ArrayList<>();

  /**
   * Reads a key file. If {@code options} is null, only a public key is wanted, so a file that needs
   * a password is refused.
   */
  KeyFile(Path path, @Nullable KeyOptions options) throws Failure {
    this(path, contentOf(Inputs.requireFile(path)), options);
  }

  /**
   * Parses content that the caller has already read, since a pipe cannot be read again. Keeps the
   * array, and wipes it when closed.
   */
  KeyFile(Path path, byte[] content, @Nullable KeyOptions options) throws Failure {
    this.path = path;
    this.content = content;
    try {
      boolean isKeyStore = KeyStoreEntry.isKeyStore(content);
      if (isKeyStore) {
        BerLimits.check(content);
      }
      if (!isKeyStore && options != null && options.alias().get().isPresent()) {
        throw new Failure("--alias is for a PKCS#12 file, and " + path + " is not one");
      }
      isInAgeForm = KeyList.recognises(content);
      if (isInAgeForm) {
        password = null;
        entry = null;
        keys = KeyList.decode(content, Key.class);
      } else if (!isKeyStore && !KeyFiles.isEncrypted(content)) {
        password = null;
        entry = null;
        Optional<PrivateKey> foreign =
            ForeignKeyFiles.decode(content, Inputs.isStandard(path) ? null : path);
        keys = List.of(foreign.isPresent() ? foreign.get() : KeyFiles.decode(content));
      } else if (options == null) {
        throw needsPublicKey();
      } else {
        password = options.passwords().existing(path);
        entry = isKeyStore ? new KeyStoreEntry(content, password, options.alias().get()) : null;
        Key key = entry != null ? entry.key(password) : KeyFiles.decode(content, password);
        keys = List.of(key);
        if (Registry.getNames(Registry.KEY_FACTORY, key.getAlgorithm()).isEmpty()) {
          throw new InvalidKeySpecException(
              "its algorithm, " + key.getAlgorithm() + ", is not known here");
        }
      }
    } catch (WrongPasswordException e) {
      throw new Failure("cannot decrypt " + path + ": " + e.getMessage(), e);
    } catch (java.security.UnrecoverableKeyException e) {
      throw new Failure(
          "cannot decrypt " + path + ": its key does not open with the store's password", e);
    } catch (GeneralSecurityException | IOException e) {
      if (e.getCause() instanceof java.security.UnrecoverableKeyException) {
        throw new Failure("cannot decrypt " + path + ": the password is wrong", e);
      }
      // The JDK's messages, and a store's aliases, can be as long as the file.
      String cause = Objects.toString(e.getMessage(), "it is cut short");
      throw new Failure("%s is not a usable key: %.400s".formatted(path, cause), e);
    } catch (StackOverflowError e) {
      // What is encrypted in a key store cannot be checked before the JDK parses it.
      throw new Failure(path + " is not a usable key: its ASN.1 is nested too deeply", e);
    }
  }

  static byte[] contentOf(Path path) throws Failure {
    return Inputs.readAtMost(path, Der.MAX_SIZE + 1);
  }

  Path path() {
    return path;
  }

  boolean isKeyStore() {
    return entry != null;
  }

  /** Tells whether this is age's file of recipients or identities. */
  boolean isInAgeForm() {
    return isInAgeForm;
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
    return keys;
  }

  Key key() throws Failure {
    if (keys.size() > 1) {
      throw new Failure(path + " holds " + keys.size() + " keys, and this needs one");
    }
    return keys.get(0);
  }

  char @Nullable [] password() {
    return password;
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
    return new Failure(path + " is a public key, and this needs the private one");
  }

  /** Refuses a private key of this file, where a verb needs a public one. */
  Failure needsPublicKey() {
    return new Failure(path + " is a private key, and this needs the public one");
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
   * such as certificates.
   */
  void rewrite(AtomicFile draft, PrivateKey other, char @Nullable [] otherPassword)
      throws Failure, GeneralSecurityException {
    if (entry != null) {
      try {
        draft.write(entry.with(other, requireNonNull(otherPassword)));
        return;
      } catch (IOException e) {
        throw Failure.writing(path, e);
      }
    }
    byte[] der =
        otherPassword == null ? other.getEncoded() : KeyFiles.encrypt(other, otherPassword);
    String label = otherPassword == null ? Pem.PRIVATE_KEY : Pem.ENCRYPTED_KEY;
    byte[] rewritten = Pem.findKey(content).map(block -> block.replace(label, der)).orElse(der);
    try {
      draft.write(rewritten);
    } finally {
      Secret.wipe(der, rewritten);
    }
  }

  @Override
  public void close() {
    Secret.wipe(content);
    Secret.wipe(password);
    Secret.destroyAll(keys);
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
