package org.flexipq.age.internal;

import java.security.Key;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.ForeignKeyFiles;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;

/** age's file of recipients or identities: a key on each line, among blank lines and comments. */
public final class KeyList {
  /** The most bytes in a file, as for every other file of keys. */
  public static final int MAX_SIZE = Der.MAX_SIZE;

  /** Each key takes some KiB once it has been used. */
  private static final int MOST_KEYS = 10_000;

  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  private final byte[] content;
  private int position;
  private int lineNumber;

  /** The line that {@link #advance} has found, without the white space around it. */
  private byte[] line = {};

  private KeyList(byte[] content) {
    this.content = content;
    boolean hasMark =
        Arrays.equals(Arrays.copyOf(content, BYTE_ORDER_MARK.length), BYTE_ORDER_MARK);
    position = hasMark ? BYTE_ORDER_MARK.length : 0;
  }

  /**
   * Tells whether a file is meant as keys of age, even if it will be refused. A key in another
   * format is not, though one of its lines may start as age's do by chance.
   */
  public static boolean recognises(byte[] content) {
    if (Der.startsSequence(content) || Pem.hasKey(content) || ForeignKeyFiles.isOne(content)) {
      return false;
    }
    boolean hasKey = false;
    for (KeyList lines = new KeyList(content); lines.advance(); ) {
      hasKey |= KeyStrings.looksLikeOne(lines.line);
    }
    return hasKey || AgeInput.recognises(content);
  }

  /** Decodes one or more keys, which must all be of the class {@code half}. */
  public static <K extends Key> List<K> decode(byte[] content, Class<K> half)
      throws InvalidKeySpecException {
    if (content.length > MAX_SIZE) {
      throw new InvalidKeySpecException("it is over the limit of " + (MAX_SIZE >> 20) + " MiB");
    }
    if (AgeInput.recognises(content)) {
      throw new InvalidKeySpecException(
          "it is an encrypted file. If that holds identities under a passphrase, "
              + RecipientTypes.UNSUPPORTED
              + ", decrypt it with age");
    }
    int count = 0;
    for (KeyList counted = new KeyList(content); counted.advance(); ) {
      count++;
    }
    if (count == 0 || count > MOST_KEYS) {
      throw new InvalidKeySpecException(
          count == 0 ? "it holds no key" : "it is over the limit of " + MOST_KEYS + " keys");
    }
    KeyList lines = new KeyList(content);
    List<Key> keys = new ArrayList<>();
    try {
      while (lines.advance()) {
        keys.add(KeyStrings.decode(lines.line, "line " + lines.lineNumber));
        lines.checkHalf(keys.get(keys.size() - 1), half);
      }
    } catch (InvalidKeySpecException e) {
      Secret.wipe(lines.line);
      keys.forEach(KeyList::destroy);
      throw e;
    }
    return keys.stream().map(half::cast).toList();
  }

  private void checkHalf(Key key, Class<?> half) throws InvalidKeySpecException {
    if (!half.isInstance(key)) {
      throw new InvalidKeySpecException(
          "line "
              + lineNumber
              + (key instanceof PrivateKey
                  ? " is an identity, and this needs recipients"
                  : " is a recipient, and this needs identities"));
    }
  }

  /**
   * Moves to the next line that is neither blank nor a comment, and wipes the one before. No symbol
   * of a key is white space, so the branches here tell nothing about one.
   */
  private boolean advance() {
    Secret.wipe(line);
    while (position < content.length) {
      int start = position;
      int end = start;
      while (end < content.length && content[end] != '\n' && content[end] != '\r') {
        end++;
      }
      boolean isCrLf = end + 1 < content.length && content[end] == '\r' && content[end + 1] == '\n';
      position = end + (isCrLf ? 2 : 1);
      lineNumber++;
      while (start < end && isBlank(content[start])) {
        start++;
      }
      while (start < end && isBlank(content[end - 1])) {
        end--;
      }
      if (start < end && content[start] != '#') {
        line = Arrays.copyOfRange(content, start, end);
        return true;
      }
    }
    return false;
  }

  private static boolean isBlank(byte character) {
    return character == ' ' || character == '\t';
  }

  private static void destroy(Key key) {
    if (key instanceof FlexiPrivateKey secret) {
      secret.destroy();
    }
  }
}
