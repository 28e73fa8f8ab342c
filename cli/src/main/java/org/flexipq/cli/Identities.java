package org.flexipq.cli;

import java.util.regex.Pattern;

/**
 * Finds age's private keys in text. An identity is short enough to be pasted where a file's name
 * belongs, and a message about that file would then put it into a log.
 */
final class Identities {
  /**
   * Matches an identity that has its whole prefix, or only the end of the prefix and then all of
   * its symbols. A paste may have added blanks among the symbols.
   */
  private static final Pattern IDENTITY =
      Pattern.compile(
          "(?i)(AGE-SECRET-KEY-(?:PQ-)?|AGE-PLUGIN-[0-9A-Z._+-]{1,64}?-|(?:KEY|PQ)-(?=[0-9A-Z]{59}))1[0-9A-Z\\s]{8,}");

  private Identities() {}

  static boolean startsWithOne(String text) {
    return IDENTITY.matcher(text).lookingAt();
  }

  /** Returns a message with only the prefix of each identity in it. */
  static String hiddenIn(String message) {
    return IDENTITY.matcher(message).replaceAll("$1***");
  }
}
