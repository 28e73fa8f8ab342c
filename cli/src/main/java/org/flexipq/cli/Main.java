package org.flexipq.cli;

import java.nio.file.InvalidPathException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code flexipq} command. */
public final class Main {
  /** The option that every verb has. */
  static final String QUIET = "--quiet";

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
          new ProveCommand(),
          new CheckProofCommand(),
          new CompletionCommand(),
          new HelpCommand());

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
                "Post-quantum signatures, encryption and zero-knowledge proofs.",
                "Unless you need another scheme, sign with a key from 'keygen -a ML-DSA', and encrypt with one from 'keygen -a X-Wing'. Key files may be PEM, DER, raw, age's, certificates or key stores.")
            .spec();
    spec.version("flexipq " + Main.class.getPackage().getImplementationVersion());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Shows the version.")
            .build());
    spec.addOption(
        OptionSpec.builder("-q", QUIET)
            .type(boolean.class)
            .initialValue(false)
            .scopeType(ScopeType.INHERIT)
            .description(
                "Prints no confirmation and no progress. Results, warnings and errors remain.")
            .build());
    spec.usageMessage()
        .synopsisSubcommandLabel("VERB ...")
        .commandListHeading("%nVerbs:%n")
        .footer(
            "",
            "Exit status: 0 done; 1 a bad signature, proof, ciphertext or check; 2 all else.",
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
        } catch (Failure e) {
          return e.isSilent() ? Verb.FAILED : fail(command, String.valueOf(e.getMessage()));
        } catch (GeneralSecurityException | RuntimeException e) {
          return fail(command, Objects.requireNonNullElseGet(e.getMessage(), e::toString));
        } catch (OutOfMemoryError e) {
          // Left to the JVM, this would end with status 1, which means a bad signature.
          return fail(command, "out of memory: give Java a larger heap, as with JAVA_OPTS=-Xmx8g");
        }
      }
    }
    command.usage(command.getOut());
    return fail(command, "a verb is missing");
  }

  private static int fail(CommandLine command, String cause) {
    Verb.complain(command.getErr(), cause);
    return Verb.FAILED;
  }
}
