package org.flexipq.cli;

import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The verb {@code help}. Picocli's own has annotations, which {@link Syntax} avoids. */
final class HelpCommand extends Verb {
  private final Supplier<Optional<String>> verb =
      syntax.optionalWord("VERB", "The verb to explain. Without it, all verbs are listed.");

  HelpCommand() {
    super("Shows the options of a verb.");
  }

  @Override
  int run() throws Failure {
    CommandLine root = syntax.spec().root().commandLine();
    CommandLine subject = verb.get().isEmpty() ? root : root.getSubcommands().get(verb.get().get());
    if (subject == null) {
      throw new Failure(UsageErrors.withHelp(root, UsageErrors.noVerb(root, verb.get().get())));
    }
    subject.usage(root.getOut());
    return printed();
  }
}
