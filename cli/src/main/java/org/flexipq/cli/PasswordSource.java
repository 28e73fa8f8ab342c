package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * The options that say where a password comes from. The password itself is never an argument,
 * because other users can see arguments.
 */
final class PasswordSource {
  private static final int LONGEST = 4096;

  private final String option;
  private final Supplier<Optional<Path>> file;
  private final Supplier<Optional<String>> variable;
  private char @Nullable [] shared;

  /**
   * Declares {@code option}-file and {@code option}-env, for the password that {@code what} names.
   */
  PasswordSource(Syntax syntax, String option, String what) {
    this.option = option;
    file =
        syntax.optional(
            Path.class, option + "-file FILE", "Reads " + what + " from the first line of a file.");
    variable = syntax.optional(String.class, option + "-env NAME", "Reads it from a variable.");
  }

  boolean isGiven() {
    return file.get().isPresent() || variable.get().isPresent();
  }

  /** Returns the password of an existing key, for the caller to wipe. */
  char[] existing(Path key) throws Failure {
    if (shared != null) {
      return shared.clone();
    }
    return checked(isGiven() ? given() : ask(key, "Password of %s: "));
  }

  /**
   * Lets a password that was given serve the keys that follow, since a pipe can be read only once.
   * The caller keeps the array, and wipes it after the last key.
   */
  void reuseIfGiven(char @Nullable [] password) {
    if (isGiven() && password != null) {
      shared = password;
    }
  }

  /** Returns a password to encrypt with, for the caller to wipe. A prompt asks twice. */
  char[] fresh(Path key) throws Failure {
    char[] password = checked(isGiven() ? given() : ask(key, "New password of %s: "));
    char[] again = isGiven() ? password.clone() : ask(key, "The same again: ");
    boolean same = Arrays.equals(password, again);
    Secret.wipe(again);
    if (!same || password.length == 0) {
      Secret.wipe(password);
      throw new Failure(same ? "the new password is empty" : "the two passwords differ");
    }
    return password;
  }

  private char[] given() throws Failure {
    if (file.get().isPresent() && variable.get().isPresent()) {
      throw new Failure("give " + option + "-file or " + option + "-env, not both");
    }
    if (file.get().isPresent()) {
      return firstLine(file.get().get());
    }
    String value = System.getenv(variable.get().orElseThrow());
    if (value == null) {
      // Not quoted: it may be the password, given by mistake.
      throw new Failure("the variable that " + option + "-env names is not set");
    }
    return value.toCharArray();
  }

  private char[] ask(Path key, String prompt) throws Failure {
    try {
      return Terminal.askHidden(prompt.formatted(Failures.printable(key.toString())), LONGEST)
          .orElseThrow(
              () ->
                  new Failure(
                      "%s needs a password, and there is no terminal to ask on: use %s-file or %2$s-env"
                          .formatted(key, option)));
    } catch (IOException e) {
      throw new Failure(key + " needs a password: " + Failures.reason(e), e);
    }
  }

  private char[] firstLine(Path path) throws Failure {
    byte[] bytes;
    try (InputStream in = Inputs.open(path, Progress.NONE)) {
      bytes = in.readNBytes(LONGEST + 1);
    } catch (IOException e) {
      // The name is not quoted: it may be the password, given by mistake.
      throw new Failure(
          "cannot read the file that " + option + "-file names: " + Failures.reason(e), e);
    }
    char[] text = Secret.decodeAndWipe(bytes);
    int start = text.length > 0 && text[0] == '\ufeff' ? 1 : 0;
    int end = start;
    while (end < text.length && text[end] != '\n' && text[end] != '\r') {
      end++;
    }
    char[] line = Arrays.copyOfRange(text, start, end);
    Secret.wipe(text);
    if (end == text.length && bytes.length > LONGEST) {
      throw new Failure(
          "the first line of " + path + " is over the limit of " + LONGEST + " bytes");
    }
    if (line.length == 0 && text.length > start + 2) {
      throw new Failure("the first line of " + path + " is blank, and the password belongs there");
    }
    return line;
  }

  /**
   * Refuses a password with U+FFFD. Every undecodable byte becomes that character, which would
   * silently weaken the password.
   */
  private static char[] checked(char[] password) throws Failure {
    if (CharBuffer.wrap(password).chars().anyMatch(c -> c == '\ufffd')) {
      throw new Failure("the password is not valid text: use a UTF-8 file or locale");
    }
    return password;
  }
}
