package org.flexipq.cli;

import java.nio.file.InvalidPathException;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.Objects;
import org.flexipq.api.internal.BuiltIns;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionStrategy;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Runs the verb of a parsed command line, and turns each failure into one line and status 2. */
final class Dispatcher implements IExecutionStrategy, IParameterExceptionHandler {
  private final Map<String, Verb> verbs;

  Dispatcher(Map<String, Verb> verbs) {
    this.verbs = verbs;
  }

  @Override
  public int execute(ParseResult parsed) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Verb.DONE;
    }
    CommandLine command = parsed.commandSpec().commandLine();
    if (!parsed.hasSubcommand()) {
      command.usage(command.getOut());
      return fail(command, "a verb is missing");
    }
    Verb verb = Objects.requireNonNull(verbs.get(parsed.subcommand().commandSpec().name()));
    // Waits for the thread that Main started. Two threads that initialise classes could deadlock.
    BuiltIns.runRegistrars();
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
      return fail(command, "out of memory: give Java a larger heap, as with FLEXIPQ_OPTS=-Xmx8g");
    }
  }

  @Override
  public int handleParseException(ParameterException e, String[] arguments) {
    return fail(e.getCommandLine(), UsageErrors.describe(e, arguments));
  }

  private static int fail(CommandLine command, String cause) {
    Verb.complain(command.getErr(), cause);
    return Verb.FAILED;
  }
}
