package org.flexipq.cli;

import picocli.AutoComplete;

/** The verb {@code completion}. */
final class CompletionCommand extends Verb {
  CompletionCommand() {
    super("completion", "Prints completion for bash and zsh: source <(flexipq completion)");
  }

  @Override
  int run() throws Failure {
    AutoComplete.bash("flexipq", syntax.spec().root().commandLine()).lines().forEach(this::say);
    return printed();
  }
}
