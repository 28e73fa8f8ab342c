package org.flexipq.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Says what is wrong with a command line. Picocli's own messages quote the words that do not fit,
 * and any of those may be a password, which must not reach a log.
 */
final class Misuse {
  private static final String NO_PASSWORDS =
      "a password is never an argument: use --password-file or --password-env";

  /** An option's name, without a value that is attached to it. */
  private static final Pattern OPTION = Pattern.compile("--[A-Za-z-]+|-[A-Za-z]");

  private Misuse() {}

  static String describe(ParameterException e, String... arguments) {
    return cause(e, arguments)
        + " (see "
        + e.getCommandLine().getCommandSpec().qualifiedName()
        + " --help)";
  }

  private static String cause(ParameterException e, String[] arguments) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof MissingParameterException missing && !missing.getMissing().isEmpty()) {
      // The message may go on with the word that it found in place of the missing one.
      return message.replaceFirst("(?s) but found .*", "");
    }
    if (mentionsPasswords(arguments)) {
      return "an argument does not fit, and " + NO_PASSWORDS;
    }
    if (!(e instanceof UnmatchedArgumentException unmatched)) {
      return message;
    }
    String first = unmatched.getUnmatched().stream().findFirst().orElse("");
    Matcher option = OPTION.matcher(first);
    if (option.lookingAt()) {
      return "there is no option " + option.group();
    }
    return e.getCommandLine().getParent() == null
        ? "there is no verb " + first
        : "there are too many arguments";
  }

  private static boolean mentionsPasswords(String[] arguments) {
    return Stream.of(arguments)
        .anyMatch(word -> word.matches("(?is)(-p|--p(ass|w)|--new-p|--encrypt).*"));
  }
}
