package org.flexipq.age.internal;

import org.flexipq.core.math.ConstantTime;

/** Searches text as bytes. A string that held a private key could not be wiped. */
final class AsciiText {
  private static final int CASE_BIT = 'a' ^ 'A';

  private AsciiText() {}

  /**
   * Tells whether a word in lower case stands at an offset. It compares all of the word's length,
   * since the text may be secret where it differs.
   */
  static boolean startsWithIgnoringCase(byte[] text, int offset, String word) {
    if (word.length() > text.length - offset) {
      return false;
    }
    int difference = 0;
    for (int i = 0; i < word.length(); i++) {
      int character = text[offset + i];
      int isCapital = ConstantTime.less('A' - 1, character) & ConstantTime.less(character, 'Z' + 1);
      difference |= (character | (isCapital & CASE_BIT)) ^ word.charAt(i);
    }
    return difference == 0;
  }

  /** Tells whether a word in lower case stands anywhere. */
  static boolean containsIgnoringCase(byte[] text, String word) {
    return containsIgnoringCase(text, text.length, word);
  }

  /** Tells whether a word in lower case stands within the first {@code limit} bytes. */
  static boolean containsIgnoringCase(byte[] text, int limit, String word) {
    for (int offset = 0; offset <= Math.min(text.length, limit) - word.length(); offset++) {
      if (startsWithIgnoringCase(text, offset, word)) {
        return true;
      }
    }
    return false;
  }
}
