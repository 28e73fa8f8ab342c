package org.flexipq.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/**
 * Writes the files of the distribution that follow from the command's own syntax: the sources of
 * the man pages, and the completion script. It is in the command's package to reach the parser.
 */
final class GeneratedFiles {
  private GeneratedFiles() {}

  /** Takes the directory to write into, and the version. */
  public static void main(String[] arguments) throws IOException {
    Path directory = Files.createDirectories(Path.of(arguments[0]));
    CommandLine command = Main.commandLine();
    try (PrintWriter script =
        new PrintWriter(Files.newBufferedWriter(directory.resolve("completion")))) {
      requireSuccess(command.setOut(script).execute("completion"));
    }
    CommandSpec root = command.getCommandSpec().version("FlexiPQ " + arguments[1]);
    for (CommandLine verb : command.getSubcommands().values()) {
      verb.getCommandSpec().version(root.version());
    }
    requireSuccess(
        ManPageGenerator.generateManPage(
            directory.resolve("asciidoc").toFile(), null, new boolean[0], true, root));
  }

  private static void requireSuccess(int status) throws IOException {
    if (status != 0) {
      throw new IOException("a generator ended with status " + status);
    }
  }
}
