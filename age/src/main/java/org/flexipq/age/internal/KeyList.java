package org.flexipq.age.internal;

import java.security.Key;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.ForeignKeyFiles;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.Utf16;

/** age's file of recipients or identities: a key on each line, among blank lines and comments. */
public final class KeyList {
  /** The most bytes in a file, as for every other file of keys. */
  public static final int MAX_SIZE = Der.MAX_SIZE;

  /**
   * A list holds as many keys as an encrypted file can have recipients. The limit bounds memory,
   * since a key takes some 25 KiB once it has been used.
   */
  private static final int MOST_KEYS = HeaderParser.MOST_STANZAS;

  private static final List<String> PEM_KEY_MARKS =
      Stream.of(Pem.PUBLIC_KEY, Pem.PRIVATE_KEY, Pem.ENCRYPTED_KEY)
          .map(label -> "-----begin " + label.toLowerCase(Locale.ROOT))
          .toList();

  private KeyList() {}

  /**
   * Tells whether a file is meant as keys of age, even if it will be refused. A key in another
   * format is not, though one of its lines may start as age's do by chance.
   */
  public static boolean recognises(byte[] content) {
    if (Der.startsSequence(content) || hasPemKey(content) || ForeignKeyFiles.isOne(content)) {
      return false;
    }
    return firstLine(content, KeyStrings::startsAsOne).isPresent()
        || AsciiText.containsIgnoringCase(content, KeyStrings.HYBRID_RECIPIENT_START)
        || AgeInput.recognises(content);
  }

  /** Tells whether a file has a PEM key that is not commented out. */
  public static boolean hasPemKey(byte[] content) {
    return firstLine(
            content,
            line ->
                AsciiText.containsIgnoringCase(line, "-----")
                    && PEM_KEY_MARKS.stream()
                        .anyMatch(mark -> AsciiText.containsIgnoringCase(line, mark)))
        .isPresent();
  }

  /** Names the first line with a key of age, in a file that is read as PEM and so would lose it. */
  public static Optional<String> strayKey(byte[] content) {
    return hasPemKey(content) ? firstLine(content, KeyStrings::hasTheShapeOfOne) : Optional.empty();
  }

  /**
   * Decodes one or more keys, which must all be of the class {@code half}: public keys, private
   * keys, or any keys.
   */
  public static <K extends Key> List<K> decode(byte[] content, Class<K> half)
      throws InvalidKeySpecException {
    List<Key> keys = new ArrayList<>();
    try (KeyLines lines = new KeyLines(content)) {
      checkWhole(content);
      while (lines.advance()) {
        Key key = KeyStrings.decode(lines.line(), lines.name());
        keys.add(key);
        if (!half.isInstance(key)) {
          throw new InvalidKeySpecException(
              lines.name()
                  + (key instanceof PrivateKey
                      ? " is an identity, and this needs recipients"
                      : " is a recipient, and this needs identities"));
        }
      }
    } catch (InvalidKeySpecException e) {
      Secret.destroyAll(keys);
      if (hasEscapedLineBreak(content)) {
        throw new InvalidKeySpecException(
            e.getMessage() + ". It has \\n as two characters, where a line break belongs", e);
      }
      throw e;
    }
    return keys.stream().map(half::cast).toList();
  }

  /** Makes the checks that need no key to be decoded. */
  private static void checkWhole(byte[] content) throws InvalidKeySpecException {
    Utf16.refuse(content);
    if (AgeInput.recognises(content)) {
      throw new InvalidKeySpecException(
          "it is an encrypted file. If that holds identities under a passphrase, "
              + RecipientTypes.UNSUPPORTED
              + ", decrypt it with age");
    }
    if (content.length > MAX_SIZE) {
      throw new InvalidKeySpecException("it is over the limit of " + (MAX_SIZE >> 20) + " MiB");
    }
    int count = 0;
    try (KeyLines lines = new KeyLines(content)) {
      while (lines.advance()) {
        count++;
      }
    }
    if (count == 0 || count > MOST_KEYS) {
      throw new InvalidKeySpecException(
          count == 0 ? "it holds no key" : "it is over the limit of " + MOST_KEYS + " keys");
    }
  }

  /** An environment variable or a JSON string holds a file's lines in this way. */
  private static boolean hasEscapedLineBreak(byte[] content) {
    return !AgeInput.recognises(content) && AsciiText.containsIgnoringCase(content, "\\n");
  }

  private static Optional<String> firstLine(byte[] content, Predicate<byte[]> test) {
    try (KeyLines lines = new KeyLines(content)) {
      while (lines.advance()) {
        if (test.test(lines.line())) {
          return Optional.of(lines.name());
        }
      }
    }
    return Optional.empty();
  }
}
