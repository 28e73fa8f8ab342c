package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.regex.Pattern;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.curve.JdkX25519;

/** One key as age's string, in ASCII. */
public final class KeyStrings {
  static final String HYBRID_RECIPIENT_START = "age1pq1";

  private static final Bech32 HYBRID_RECIPIENT = new Bech32("age1pq");
  private static final Bech32 HYBRID_IDENTITY = new Bech32("AGE-SECRET-KEY-PQ-");
  private static final Bech32 X25519_IDENTITY = new Bech32("AGE-SECRET-KEY-");

  /** ML-KEM-768's encapsulation key, and a point of X25519. */
  private static final int RECIPIENT_SIZE = 1184 + JdkX25519.SIZE;

  /** X-Wing's seed, and equally X25519's scalar. */
  private static final int IDENTITY_SIZE = 32;

  /** The start of every recipient. A plug-in's recipient goes on with its name and another "1". */
  private static final String ANY_RECIPIENT = "age1";

  /** Base64 mixes the two cases, and a recipient has at least 58 more characters in one. */
  private static final Pattern ANY_RECIPIENT_SHAPE =
      Pattern.compile("age1[0-9a-z]{58}|AGE1[0-9A-Z]{58}");

  /** The characters in an identity of a plug-in that holds only a few bytes. */
  private static final int SHORTEST_IDENTITY = 40;

  private static final String ANY_IDENTITY = "age-secret-key-";
  private static final String PLUGIN_IDENTITY = "age-plugin-";
  private static final List<String> SSH_KEYS =
      List.of("ssh-", "ecdsa-sha2-", "sk-ssh-", "sk-ecdsa-", "-----begin openssh private key");

  private KeyStrings() {}

  public static byte[] recipient(PublicKey key) throws InvalidKeyException {
    return HYBRID_RECIPIENT.encode(XWingKeys.raw(key));
  }

  public static byte[] identity(PrivateKey key) throws InvalidKeyException {
    byte[] seed = XWingKeys.raw(key);
    byte[] text = HYBRID_IDENTITY.encode(seed);
    Secret.wipe(seed);
    return text;
  }

  /** Tells whether a line starts as one of the keys that age takes, even if we refuse it. */
  static boolean startsAsOne(byte[] line) {
    return startsWith(line, List.of(ANY_RECIPIENT, ANY_IDENTITY, PLUGIN_IDENTITY))
        || startsWith(line, SSH_KEYS);
  }

  /**
   * Tells whether a text is one of the keys that age takes, sound or not. A title, a file's name or
   * a line of Base64 that only starts like a key is not.
   */
  public static boolean hasTheShapeOfOne(byte[] text) {
    if (startsWith(text, SSH_KEYS)) {
      return AsciiText.containsIgnoringCase(text, " aaaa"); // The Base64 of a small length.
    }
    if (startsWith(text, List.of(ANY_RECIPIENT))) {
      return ANY_RECIPIENT_SHAPE.matcher(new String(text, US_ASCII)).lookingAt();
    }
    return startsAsOne(text) && text.length >= SHORTEST_IDENTITY;
  }

  /**
   * Decodes a recipient or an identity.
   *
   * @param subject what a refusal calls the text, such as "line 3". It never quotes the text
   */
  static Key decode(byte[] text, String subject) throws InvalidKeySpecException {
    if (!startsWith(text, SSH_KEYS) && AsciiText.containsIgnoringCase(text, "#")) {
      throw new InvalidKeySpecException(subject + " has a comment, which needs a line of its own");
    }
    try {
      if (HYBRID_RECIPIENT.isPrefixOf(text)) {
        return XWingKeys.publicKey(HYBRID_RECIPIENT.decode(text, RECIPIENT_SIZE));
      }
      if (HYBRID_IDENTITY.isPrefixOf(text) || X25519_IDENTITY.isPrefixOf(text)) {
        return decodeIdentity(text);
      }
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeySpecException(
          subject + " is a malformed key of age: " + e.getMessage(), e);
    }
    throw new InvalidKeySpecException(subject + " is " + otherKind(text));
  }

  private static PrivateKey decodeIdentity(byte[] text) throws InvalidKeySpecException {
    boolean isHybrid = HYBRID_IDENTITY.isPrefixOf(text);
    byte[] secret = (isHybrid ? HYBRID_IDENTITY : X25519_IDENTITY).decode(text, IDENTITY_SIZE);
    try {
      return isHybrid ? XWingKeys.privateKey(secret) : JdkX25519.privateKey(secret);
    } finally {
      Secret.wipe(secret);
    }
  }

  private static String otherKind(byte[] text) {
    if (startsWith(text, SSH_KEYS)) {
      return "an SSH key, " + RecipientTypes.UNSUPPORTED;
    }
    boolean isRecipient = startsWith(text, List.of(ANY_RECIPIENT));
    if (startsWith(text, List.of(PLUGIN_IDENTITY)) || (isRecipient && namesAPlugin(text))) {
      return "the key of a plug-in or of hardware, " + RecipientTypes.UNSUPPORTED;
    }
    return isRecipient
        ? "a classical recipient (X25519), and FlexiPQ encrypts only for post-quantum ones, such as age-keygen -pq makes"
        : "neither a key of age nor a comment that starts with #";
  }

  /** No symbol of Bech32 is a "1", so a later one ends a longer prefix. */
  private static boolean namesAPlugin(byte[] recipient) {
    for (int i = ANY_RECIPIENT.length(); i < recipient.length; i++) {
      if (recipient[i] == '1') {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWith(byte[] text, List<String> words) {
    return words.stream().anyMatch(word -> AsciiText.startsWithIgnoringCase(text, 0, word));
  }
}
