package org.flexipq.age;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.age.internal.KeyList;
import org.flexipq.age.internal.KeyStrings;
import org.flexipq.api.internal.Secret;

/**
 * Reads and writes keys as age does. A recipient, {@code age1pq1…}, is a public key of X-Wing. An
 * identity, {@code AGE-SECRET-KEY-PQ-1…}, is its private key. A classical identity, {@code
 * AGE-SECRET-KEY-1…}, is read as the JDK's private key of X25519.
 *
 * <p>A file of keys has one on each line, and at most 1,024 in 16 MiB. Blank lines, lines that
 * start with {@code #}, and white space around a key are ignored. Any other line gets an {@link
 * InvalidKeySpecException} that gives its number, and never its text. That includes a classical
 * recipient, an SSH key and the key of a plug-in.
 */
public final class AgeKeys {
  private AgeKeys() {}

  /** Reads a file of one or more recipients. */
  public static List<PublicKey> readRecipients(Path file)
      throws IOException, InvalidKeySpecException {
    return read(file, PublicKey.class);
  }

  /** Reads a file of one or more identities, such as {@code age-keygen} writes. */
  public static List<PrivateKey> readIdentities(Path file)
      throws IOException, InvalidKeySpecException {
    return read(file, PrivateKey.class);
  }

  /** Decodes one recipient, or the text of a file of them. */
  public static List<PublicKey> decodeRecipients(String text) throws InvalidKeySpecException {
    return KeyList.decode(text.getBytes(UTF_8), PublicKey.class);
  }

  /** Decodes one identity, or the content of a file of them. The caller should wipe the array. */
  public static List<PrivateKey> decodeIdentities(byte[] text) throws InvalidKeySpecException {
    return KeyList.decode(text, PrivateKey.class);
  }

  /**
   * Returns a public key as a recipient.
   *
   * @throws InvalidKeyException unless the key is of X-Wing
   */
  public static String toRecipient(PublicKey key) throws InvalidKeyException {
    return new String(KeyStrings.recipient(key), US_ASCII);
  }

  /**
   * Returns a private key as an identity, in ASCII, for the caller to wipe. An identity has no
   * password.
   *
   * @throws InvalidKeyException unless the key is of X-Wing
   */
  public static byte[] toIdentity(PrivateKey key) throws InvalidKeyException {
    return KeyStrings.identity(key);
  }

  private static <K extends Key> List<K> read(Path file, Class<K> half)
      throws IOException, InvalidKeySpecException {
    byte[] content;
    try (InputStream in = Files.newInputStream(file)) {
      content = in.readNBytes(KeyList.MAX_SIZE + 1);
    }
    try {
      return KeyList.decode(content, half);
    } finally {
      Secret.wipe(content);
    }
  }
}
