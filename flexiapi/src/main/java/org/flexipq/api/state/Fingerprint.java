package org.flexipq.api.state;

import java.util.regex.Pattern;

/** The name of a key in a store. It becomes part of a file's name, or of a query. */
final class Fingerprint {
  private static final Pattern FORM = Pattern.compile("[0-9a-f]{64}");

  private Fingerprint() {}

  static boolean isOne(String text) {
    return FORM.matcher(text).matches();
  }

  /** Returns how messages name a key. */
  static String inMessage(String fingerprint) {
    return "key " + fingerprint.substring(0, 16);
  }

  static String checked(String fingerprint) {
    if (!isOne(fingerprint)) {
      throw new IllegalArgumentException("a fingerprint is 64 lower-case hex digits");
    }
    return fingerprint;
  }
}
