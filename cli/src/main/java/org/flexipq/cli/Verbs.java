package org.flexipq.cli;

import java.util.List;
import java.util.Set;

/** The command's verbs, by name. */
final class Verbs {
  /** All names, in the order of the help. */
  static final List<String> NAMES =
      List.of(
          "list",
          "keygen",
          "sign",
          "verify",
          "encrypt",
          "decrypt",
          "inspect",
          "export",
          "request",
          "passwd",
          "status",
          "log",
          "adopt",
          "split",
          "move",
          "prepare",
          "evolve",
          "prove",
          "check-proof",
          "completion",
          "help");

  /** The verbs that describe all the others. */
  private static final Set<String> NEED_ALL = Set.of("completion", "help");

  private Verbs() {}

  /** Returns the verbs that a command line needs. Declaring all of them would slow every start. */
  static List<String> neededBy(String... arguments) {
    String first = arguments.length == 0 ? "" : arguments[0];
    return NAMES.contains(first) && !NEED_ALL.contains(first) ? List.of(first) : NAMES;
  }

  /** Returns a new instance of a verb. */
  static Verb named(String name) {
    return switch (name) {
      case "list" -> new ListCommand();
      case "keygen" -> new KeygenCommand();
      case "sign" -> new SignCommand();
      case "verify" -> new VerifyCommand();
      case "encrypt" -> new EncryptCommand();
      case "decrypt" -> new DecryptCommand();
      case "inspect" -> new InspectCommand();
      case "export" -> new ExportCommand();
      case "request" -> new RequestCommand();
      case "passwd" -> new PasswdCommand();
      case "status" -> new StatusCommand();
      case "log" -> new LogCommand();
      case "adopt" -> new AdoptCommand();
      case "split" -> new SplitCommand();
      case "move" -> new MoveCommand();
      case "prepare" -> new PrepareCommand();
      case "evolve" -> new EvolveCommand();
      case "prove" -> new ProveCommand();
      case "check-proof" -> new CheckProofCommand();
      case "completion" -> new CompletionCommand();
      case "help" -> new HelpCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
