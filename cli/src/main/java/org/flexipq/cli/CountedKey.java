package org.flexipq.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.api.state.StatefulPublicKey;

/** How {@code status} and {@code log} name a key: by its public key's file, or its fingerprint. */
final class CountedKey {
  static final String DESCRIPTION =
      "A public key, a certificate, or the 64 hex digits of a fingerprint.";

  private static final int DIGITS = 64;

  /** Matches a fingerprint, or the start of one, as messages give it. */
  private static final Pattern FINGERPRINT = Pattern.compile("\\p{XDigit}{16,}");

  private CountedKey() {}

  static String fingerprintOf(Path argument, KeyOptions options) throws Failure {
    if (FINGERPRINT.matcher(argument.toString()).matches() && !Files.exists(argument)) {
      if (argument.toString().length() != DIGITS) {
        throw new Failure(
            "%s is no file, and a fingerprint has %s digits. 'flexipq status' lists them in full"
                .formatted(argument, DIGITS));
      }
      return argument.toString().toLowerCase(Locale.ROOT);
    }
    try (KeyFile file = new KeyFile(argument, options)) {
      if (file.key() instanceof StatefulPublicKey key) {
        return key.fingerprint();
      }
      if (file.key() instanceof StatefulKey key) {
        return key.fingerprint();
      }
      throw new Failure(argument + " is not a key of a scheme that has a counter");
    }
  }
}
