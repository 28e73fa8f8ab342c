package org.flexipq.cli;

import java.nio.file.InvalidPathException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The {@code flexipq} command. */
public final class Main {
  private final List<Verb> verbs =
      List.of(
          new ListCommand(),
          new KeygenCommand(),
          new SignCommand(),
          new VerifyCommand(),
          new EncryptCommand(),
          new DecryptCommand(),
          new InspectCommand(),
          new ExportCommand(),
          new RequestCommand(),
          new PasswdCommand(),
          new StatusCommand(),
          new LogCommand(),
          new AdoptCommand(),
          new SplitCommand(),
          new MoveCommand(),
          new PrepareCommand(),
          new EvolveCommand(),
          new CompletionCommand());

  private Main() {}

  /** Runs one verb, and exits with its status. */
  public static void main(String[] arguments) {
    LoggedWarnings.install();
    System.exit(commandLine().execute(arguments));
  }

  static CommandLine commandLine() {
    Main main = new Main();
    CommandSpec spec =
        new Syntax(
                "flexipq",
                "Post-quantum signatures and encryption. Keys are PEM, DER, raw or age's, or are in certificates or key stores.")
            .spec();
    spec.version("flexipq " + Main.class.getPackage().getImplementationVersion());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Shows the version.")
            .build());
    spec.usageMessage()
        .footer(
            "",
            "Exit status: 0 done; 1 a signature, ciphertext or check is bad; 2 all else.",
            "Counters of stateful keys are in $FLEXIPQ_STATE, or else ~/.flexipq/state.");
    for (Verb verb : main.verbs) {
      spec.addSubcommand(verb.syntax.spec().name(), verb.syntax.spec());
    }
    return new CommandLine(spec)
        .setExpandAtFiles(false)
        .setExecutionStrategy(main::run)
        .setParameterExceptionHandler(
            (e, arguments) -> fail(e.getCommandLine(), UsageErrors.describe(e, arguments)));
  }

  private int run(ParseResult parsed) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Verb.DONE;
    }
    CommandLine command = parsed.commandSpec().commandLine();
    for (Verb verb : verbs) {
      if (parsed.hasSubcommand() && parsed.subcommand().commandSpec().equals(verb.syntax.spec())) {
        try {
          LocaleText.requireNames(verb.syntax.paths());
          DistinctInputs.requireDistinct(verb.syntax.inputs());
          return verb.run();
        } catch (InvalidPathException e) {
          return fail(command, LocaleText.refusal("a file's name"));
        } catch (Failure | GeneralSecurityException | RuntimeException e) {
          return fail(command, Objects.requireNonNullElseGet(e.getMessage(), e::toString));
        } catch (OutOfMemoryError e) {
          // Left to the JVM, this would end with status 1, which means a bad signature.
          return fail(command, "out of memory: give java a larger -Xmx");
        }
      }
    }
    return fail(command, UsageErrors.withHelp(command, "a verb is missing"));
  }

  private static int fail(CommandLine command, String cause) {
    Verb.complain(command.getErr(), cause);
    return Verb.FAILED;
  }
}
