package org.flexipq.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the command's jar, or a peer's program, in a process of its own. */
final class PackagedCommand {
  private PackagedCommand() {}

  /** Returns a run of our command in a heap of 64 MiB. */
  static ProcessBuilder flexipq(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> all =
        new ArrayList<>(List.of(java, "-Xmx64m", "-jar", System.getProperty("flexipq.jar")));
    all.addAll(List.of(arguments));
    return new ProcessBuilder(all);
  }

  /** Runs a command, which must succeed, and discards its output. */
  static void run(ProcessBuilder command) throws IOException, InterruptedException {
    command.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
    if (command.start().waitFor() != 0) {
      throw new IOException(command.command() + " failed");
    }
  }
}
