package org.flexipq.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.testkit.Promises;
import org.junit.jupiter.api.Test;

/** The command's options are as promised. The test is in this package to reach the parser. */
class PromisedSyntaxTest {
  @Test
  void verbsAndOptionsAreAsListed() throws IOException {
    List<String> lines = new ArrayList<>();
    Main.commandLine()
        .getSubcommands()
        .forEach(
            (verb, command) -> {
              for (var option : command.getCommandSpec().options()) {
                String names = verb + " " + String.join(" ", option.names());
                lines.add(option.required() ? names + " (required)" : names);
              }
            });

    Promises.assertListed("command.txt", lines);
  }
}
