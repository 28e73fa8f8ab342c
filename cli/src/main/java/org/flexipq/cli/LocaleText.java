package org.flexipq.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Refuses arguments that the locale cannot express. Java decodes them, and the working directory's
 * name, by the locale, and under {@code LC_ALL=C} that knows only ASCII.
 */
final class LocaleText {
  /** What Java puts in the place of bytes that are no text in the locale. */
  private static final char REPLACEMENT_CHARACTER = '\uFFFD';

  private LocaleText() {}

  static boolean isUndecoded(String argument) {
    return argument.indexOf(REPLACEMENT_CHARACTER) >= 0;
  }

  /** Returns the refusal of what {@code subject} names. */
  static String refusal(String subject) {
    return subject + " is not valid text in this locale: try LC_ALL=C.UTF-8";
  }

  /** Returns an option's value, unless Java could not decode it. */
  static String require(String option, String value) throws Failure {
    if (isUndecoded(value)) {
      throw new Failure(refusal(option));
    }
    return value;
  }

  /** Refuses files that Java would look for, or would create, under another name. */
  static void requireNames(List<Path> files) throws Failure {
    for (Path file : files) {
      if (isUndecoded(file.toString()) && !Files.exists(file)) {
        throw new Failure(refusal("a file's name"));
      }
    }
    boolean needsDirectory =
        files.stream().anyMatch(file -> !file.isAbsolute() && !Inputs.isStandard(file));
    if (needsDirectory && Files.notExists(Path.of("."))) {
      throw new Failure(refusal("the working directory's name"));
    }
  }
}
