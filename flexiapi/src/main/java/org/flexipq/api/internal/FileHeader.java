package org.flexipq.api.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.FlexiKey;

/** The line that an encrypted file starts with. */
public record FileHeader(int version, String parameterSet, String fingerprint) {
  private static final String MAGIC = "flexipq-encrypted v";
  private static final Pattern LINE =
      Pattern.compile(MAGIC + "([0-9]{1,4}) ([!-~]{1,100}) ([0-9a-f]{64})\n");

  /** The one version that is written and read. */
  public static final int VERSION = 1;

  /** An upper bound on the bytes in a header line. */
  public static final int MAX_SIZE = 256;

  public static FileHeader of(FlexiKey recipient) {
    return new FileHeader(VERSION, recipient.parameterSet().name(), recipient.fingerprint());
  }

  /** Reads the start of a file. */
  public static Optional<FileHeader> parse(byte[] start) {
    Matcher line = LINE.matcher(new String(start, 0, Math.min(start.length, MAX_SIZE), US_ASCII));
    return line.lookingAt()
        ? Optional.of(new FileHeader(Integer.parseInt(line.group(1)), line.group(2), line.group(3)))
        : Optional.empty();
  }

  public boolean isFor(FlexiKey key) {
    return fingerprint.equals(key.fingerprint());
  }

  /** Says why this file does not open, if its version is unknown or it is for another key. */
  public BadCiphertextException refusal() {
    if (version > VERSION) {
      return Refusals.because(
          "the data is of version " + version + ", which needs a newer FlexiPQ");
    }
    return version < VERSION
        ? Refusals.damagedOrWrongKey()
        : Refusals.because(
            "the data was encrypted for another key: the %s key with the fingerprint %s"
                .formatted(parameterSet, fingerprint));
  }

  public byte[] encode() {
    return (MAGIC + version + " " + parameterSet + " " + fingerprint + "\n").getBytes(US_ASCII);
  }
}
