package org.flexipq.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Optional;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.DraftFile;
import org.flexipq.api.internal.ForeignKeyFiles;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.Utf16;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes keys as PEM or DER, for whichever algorithm the {@link Registry} has.
 *
 * <p>A file holds one X.509 public key or PKCS#8 private key, perhaps encrypted, in at most 16 MiB.
 * Text and other blocks around a PEM key are ignored, as are line endings and the case of its
 * label. Line breaks may be written as a backslash and an n. Text in UTF-16 is refused.
 *
 * <p>A {@code .prv} file of hash-sigs or wolfSSL is read too. It needs its {@code .pub} file beside
 * it, so {@link #decode} takes it only with the public key's bytes appended.
 */
public final class KeyFiles {
  private KeyFiles() {}

  /** Reads a key that is not encrypted. */
  public static Key read(Path file) throws IOException, InvalidKeySpecException {
    return read(file, null);
  }

  /**
   * Reads a key, and decrypts it if it is encrypted.
   *
   * @throws WrongPasswordException if the password is wrong, or is needed and null
   */
  public static Key read(Path file, char @Nullable [] password)
      throws IOException, InvalidKeySpecException {
    byte[] content = contentOf(file);
    try {
      return decode(content, password, file);
    } finally {
      Secret.wipe(content);
    }
  }

  /**
   * Reads a private key that is not encrypted.
   *
   * @throws InvalidKeySpecException also if the file holds a public key
   */
  public static PrivateKey readPrivate(Path file) throws IOException, InvalidKeySpecException {
    return readPrivate(file, null);
  }

  /**
   * Reads a private key, and decrypts it if it is encrypted.
   *
   * @throws WrongPasswordException if the password is wrong, or is needed and null
   * @throws InvalidKeySpecException also if the file holds a public key
   */
  public static PrivateKey readPrivate(Path file, char @Nullable [] password)
      throws IOException, InvalidKeySpecException {
    if (read(file, password) instanceof PrivateKey key) {
      return key;
    }
    throw new InvalidKeySpecException("it is a public key, not a private one");
  }

  /**
   * Reads a public key.
   *
   * @throws InvalidKeySpecException also if the file holds a private key, which is not decoded
   */
  public static PublicKey readPublic(Path file) throws IOException, InvalidKeySpecException {
    byte[] content = contentOf(file);
    byte[] der = new byte[0];
    try {
      der = der(content);
      if (EncryptedKey.isOne(der)) {
        throw new InvalidKeySpecException("it is an encrypted private key, not a public one");
      }
      return factoryFor(KeyInfo.parsePublic(der).oid()).decodePublic(der.clone());
    } finally {
      Secret.wipe(content, der);
    }
  }

  /**
   * Writes a public key, or a private one in the clear, to a new PEM file. The file appears whole
   * or not at all. Only its owner may read a private key's, where the file system has modes.
   *
   * <p>The key may be of any algorithm, but the readers know only those of the {@link Registry}.
   *
   * @throws FileAlreadyExistsException if the file exists. Nothing is ever overwritten
   * @throws IllegalStateException if the key has been destroyed
   * @throws IllegalArgumentException if the key is not X.509 or PKCS#8, or is the private half of a
   *     {@link SingleUseKey}
   */
  public static void write(Key key, Path file) throws IOException {
    checkStorable(key);
    writeAndWipe(toPem(key), file, key instanceof PrivateKey ? DraftFile.OWNER : DraftFile.ALL);
  }

  /**
   * Writes a private key as {@link #write(Key, Path)} does, but {@linkplain #encrypt encrypted}.
   *
   * @throws IllegalArgumentException also if the password is null or empty
   */
  public static void write(PrivateKey key, Path file, char[] password) throws IOException {
    if (password == null || password.length == 0) {
      throw new IllegalArgumentException(
          "the password is null or empty: write(key, file) saves a key in the clear");
    }
    checkStorable(key);
    writeAndWipe(toPem(key, password), file, DraftFile.OWNER);
  }

  /** Decodes a file's content, which is not encrypted. */
  public static Key decode(byte[] content) throws InvalidKeySpecException {
    return decode(content, null);
  }

  /** Decodes a file's content, as {@link #read(Path, char[])} does. */
  public static Key decode(byte[] content, char @Nullable [] password)
      throws InvalidKeySpecException {
    return decode(content, password, null);
  }

  private static Key decode(byte[] content, char @Nullable [] password, @Nullable Path file)
      throws InvalidKeySpecException {
    Optional<PrivateKey> foreign = ForeignKeyFiles.decode(content, file);
    if (foreign.isPresent()) {
      return foreign.get();
    }
    byte[] der = decrypt(content, password);
    try {
      KeyInfo info = KeyInfo.parse(der);
      Secret.wipe(info.key());
      KeyFactory factory = factoryFor(info.oid());
      return info.isPrivate() ? factory.decodePrivate(der) : factory.decodePublic(der.clone());
    } finally {
      Secret.wipe(der);
    }
  }

  /** Tells whether a file's content needs a password. */
  public static boolean isEncrypted(byte[] content) throws InvalidKeySpecException {
    if (ForeignKeyFiles.isOne(content)) {
      return false;
    }
    byte[] der = der(content);
    try {
      return EncryptedKey.isOne(der);
    } finally {
      Secret.wipe(der);
    }
  }

  /** Returns the plain DER of the key in a file's content, whatever its algorithm. */
  static byte[] decrypt(byte[] content, char @Nullable [] password) throws InvalidKeySpecException {
    byte[] der = der(content);
    if (!EncryptedKey.isOne(der)) {
      return der;
    }
    if (password == null) {
      throw new WrongPasswordException("it is encrypted, and no password was given");
    }
    return EncryptedKey.open(der, password);
  }

  /** Returns a private key as encrypted PKCS#8 in DER, under PBES2 with its default parameters. */
  public static byte[] encrypt(PrivateKey key, char[] password) {
    byte[] der = Secret.encodingOf(key);
    try {
      return EncryptedKey.seal(der, password);
    } finally {
      Secret.wipe(der);
    }
  }

  /** Returns a public or private key as PEM, in ASCII. */
  public static byte[] toPem(Key key) {
    byte[] der = Secret.encodingOf(key);
    try {
      return Pem.encode(key instanceof PrivateKey ? Pem.PRIVATE_KEY : Pem.PUBLIC_KEY, der);
    } finally {
      Secret.wipe(der);
    }
  }

  /** Returns a private key, {@linkplain #encrypt encrypted}, as PEM. */
  public static byte[] toPem(PrivateKey key, char[] password) {
    return Pem.encode(Pem.ENCRYPTED_KEY, encrypt(key, password));
  }

  private static void checkStorable(Key key) {
    if (key instanceof PrivateKey && key instanceof SingleUseKey) {
      throw new IllegalArgumentException(
          "a key of " + key.getAlgorithm() + " serves one exchange, and must never be stored");
    }
    if (!(key instanceof PrivateKey ? "PKCS#8" : "X.509").equals(key.getFormat())) {
      throw new IllegalArgumentException(
          "this " + key.getAlgorithm() + " key is not X.509 or PKCS#8");
    }
  }

  private static void writeAndWipe(byte[] pem, Path file, String mode) throws IOException {
    try (DraftFile draft = DraftFile.creating(file, mode)) {
      draft.write(pem);
      draft.publish();
    } finally {
      Secret.wipe(pem);
    }
  }

  /** Reads one byte past the limit at most, which is enough to refuse a larger file. */
  private static byte[] contentOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Der.MAX_SIZE + 1);
    }
  }

  private static byte[] der(byte[] content) throws InvalidKeySpecException {
    Der.checkSize(content);
    Optional<Pem> block = Pem.findKey(content);
    if (block.isEmpty() && !Der.startsSequence(content)) {
      Utf16.refuse(content);
      throw new InvalidKeySpecException(
          "it is neither a PEM nor a DER key" + (content.length == 0 ? ": it is empty" : ""));
    }
    return block.isPresent() ? block.get().decode() : content.clone();
  }

  private static KeyFactory factoryFor(String oid) throws InvalidKeySpecException {
    try {
      return Registry.getKeyFactory(oid);
    } catch (NoSuchAlgorithmException e) {
      throw new InvalidKeySpecException("its algorithm, " + oid + ", is not known here", e);
    }
  }
}
