package org.flexipq.api.state;

import java.util.regex.Pattern;

/** The name of a key in a store. It becomes part of a file's name, or of a query. */
final class Fingerprint {
  private static final Pattern FORM = Pattern.compile("[0-9a-f]{64}");

  private Fingerprint() {}

  static String checked(String fingerprint) {
    if (!FORM.matcher(fingerprint).matches()) {
      throw new IllegalArgumentException("a fingerprint is 64 lower-case hex digits");
    }
    return fingerprint;
  }
}
