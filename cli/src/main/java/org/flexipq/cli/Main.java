package org.flexipq.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.flexipq.api.internal.BuiltIns;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ScopeType;

/** The {@code flexipq} command. */
public final class Main {
  /** The option that every verb has. A short form would bar values such as {@code -quick}. */
  static final String QUIET = "--quiet";

  private Main() {}

  /** Runs one verb, and exits with its status. */
  public static void main(String[] arguments) {
    prepareProcess();
    System.exit(execute(arguments));
  }

  /** Does what a process needs once, however many verbs it runs. */
  static void prepareProcess() {
    LoggedWarnings.install();
    // Picocli would load the JDK's classes of dates and of SQL, though no option has such a type.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    // The Registry takes about as long to start as the parser, so another core starts it meanwhile.
    new Thread(BuiltIns::runRegistrars).start();
  }

  static int execute(String... arguments) {
    return commandLine(Verbs.neededBy(arguments)).execute(arguments);
  }

  static CommandLine commandLine() {
    return commandLine(Verbs.NAMES);
  }

  private static CommandLine commandLine(List<String> verbNames) {
    CommandSpec spec =
        new Syntax(
                "Post-quantum signatures, encryption and zero-knowledge proofs.",
                "Unless you need another scheme, sign with a key from 'keygen -a ML-DSA', and encrypt with one from 'keygen -a X-Wing'. Key files may be PEM, DER, raw, age's, certificates or key stores.")
            .spec();
    spec.name("flexipq").version("flexipq " + Main.class.getPackage().getImplementationVersion());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Shows the version.")
            .build());
    spec.addOption(
        OptionSpec.builder(QUIET)
            .type(boolean.class)
            .initialValue(false)
            .scopeType(ScopeType.INHERIT)
            .description(
                "Prints no confirmation and no progress. Results, warnings and errors remain.")
            .build());
    spec.usageMessage()
        .synopsisSubcommandLabel("VERB ...")
        .commandListHeading("%nVerbs:%n")
        .exitCodeListHeading("%nExit status:%n")
        .exitCodeList(
            UsageMessageSpec.keyValuesMap(
                "0:Done.",
                "1:A signature, proof, ciphertext or check is bad.",
                "2:Anything else. One line on standard error names the cause."))
        .footerHeading("%nFiles:%n")
        .footer("Counters of stateful keys are in $FLEXIPQ_STATE, or else ~/.flexipq/state.");
    Map<String, Verb> verbs = new HashMap<>();
    for (String name : verbNames) {
      Verb verb = Verbs.named(name);
      verbs.put(name, verb);
      spec.addSubcommand(name, verb.syntax.spec().name(name));
    }
    Dispatcher dispatcher = new Dispatcher(verbs);
    return new CommandLine(spec)
        .setExpandAtFiles(false)
        .setExecutionStrategy(dispatcher)
        .setParameterExceptionHandler(dispatcher);
  }
}
