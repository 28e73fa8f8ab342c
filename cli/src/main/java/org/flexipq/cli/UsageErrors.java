package org.flexipq.cli;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Says what is wrong with a command line. Picocli's own messages quote the words that do not fit,
 * and any of those may be a password, which must not reach a log.
 */
final class UsageErrors {
  /**
   * An option's name, without a value that is attached to it. It may end in a short number, as in
   * {@code --sha256}. A longer one could be an attached PIN.
   */
  private static final Pattern OPTION = Pattern.compile("--[A-Za-z-]+(\\d{1,3}(?==|$))?|-[A-Za-z]");

  /** An option that looks as if it took a password, and is not one that names its source. */
  private static final Pattern PASSWORD_OPTION =
      Pattern.compile(
          "(?is)(?!--(new-|key-)?password-(file|env))(-p|--p(ass|w)|--(new|key)-p|--encrypt).*");

  private UsageErrors() {}

  static String describe(ParameterException e, String[] arguments) {
    // Picocli takes a file's name that Java cannot express for an argument that does not fit.
    if (Stream.of(arguments).anyMatch(LocaleText::isUndecoded)) {
      return LocaleText.refusal("a file's name or another argument");
    }
    // A misspelt option is the cause even if picocli first misses the option that was meant.
    Optional<String> unknown = unknownOption(e);
    boolean mayHoldAPassword = Stream.of(arguments).anyMatch(PASSWORD_OPTION.asMatchPredicate());
    String hint =
        mayHoldAPassword && (unknown.isPresent() || !(e instanceof MissingParameterException))
            ? ". A password is never an argument: use --password-file or --password-env"
            : "";
    String cause = unknown.map(option -> "there is no option " + option).orElseGet(() -> cause(e));
    return withHelp(e.getCommandLine(), cause + hint);
  }

  static String withHelp(CommandLine command, String cause) {
    return cause + " (see " + command.getCommandSpec().qualifiedName() + " --help)";
  }

  static String noVerb(CommandLine root, String typed) {
    return "there is no verb " + typed + Suggestions.forWord(typed, root.getSubcommands().keySet());
  }

  /** Returns the name of the first unknown option, unless a mistyped verb comes before it. */
  private static Optional<String> unknownOption(ParameterException e) {
    CommandLine command = e.getCommandLine();
    Stream<String> words = command.getUnmatchedArguments().stream();
    CommandLine root = command.getCommandSpec().root().commandLine();
    return Stream.concat(
            root.getUnmatchedArguments().stream().limit(1),
            command == root ? Stream.empty() : words)
        .map(OPTION::matcher)
        .filter(Matcher::lookingAt)
        .map(Matcher::group)
        .findFirst();
  }

  private static String cause(ParameterException e) {
    if (e instanceof MissingParameterException) {
      // The message may go on with the word that it found in place of the missing one.
      return String.valueOf(e.getMessage()).replaceFirst("(?s) but found .*", "");
    }
    if (e instanceof UnmatchedArgumentException unmatched) {
      return e.getCommandLine().getParent() == null
          ? noVerb(e.getCommandLine(), unmatched.getUnmatched().stream().findFirst().orElse(""))
          : "there are too many arguments";
    }
    if (e instanceof OverwrittenOptionException twice
        && twice.getOverwritten() instanceof OptionSpec option) {
      return option.longestName() + " is given twice";
    }
    if (e.getArgSpec() instanceof OptionSpec option) {
      return option.longestName()
          + (option.type() == Long.class ? " needs a whole number" : " cannot take that value");
    }
    return "an argument does not fit";
  }
}
