package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A directory with a state store of its own, in which the command runs inside this process. */
abstract class Workspace {
  static final String SMALL = "XMSS-SHA2_3_256";

  @TempDir Path directory;
  private SystemProperty store;

  @BeforeEach
  final void enter() throws IOException {
    store = new SystemProperty("flexipq.state", path("state"));
    Terminal.device = path("no terminal");
    Files.writeString(path("file"), "firmware");
  }

  @AfterEach
  final void leave() {
    store.close();
  }

  final Path path(String name) {
    return directory.resolve(name);
  }

  /** Runs a command line, in which "./" stands for the directory. */
  final Program.Result flexipq(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String here = directory + File.separator;
    String[] arguments =
        Pattern.compile(" ")
            .splitAsStream(line)
            .filter(word -> !word.isEmpty())
            .map(word -> word.replace("./", here))
            .toArray(String[]::new);
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Program.Result(
        status, out.toString().replace(here, ""), err.toString().replace(here, ""));
  }

  /** Runs a script in the directory. In it, {@code flexipq} is the packaged command. */
  final Program.Result shell(String script) throws Exception {
    String function = "flexipq() { \"$JAVA\" -XX:TieredStopAtLevel=1 -jar \"$JAR\" \"$@\"; }\n";
    ProcessBuilder bash = new ProcessBuilder("bash", "-o", "pipefail", "-c", function + script);
    bash.environment().put("JAVA", Program.jdk("java", List.of()).command().get(0));
    bash.environment().put("JAR", JarIT.JAR.toString());
    bash.environment().put("FLEXIPQ_STATE", "state");
    return Program.run(bash.directory(directory.toFile()));
  }

  final void assertFails(String line, int status, String cause) {
    Program.Result result = flexipq(line);
    assertThat(result.err()).as(line).startsWith("flexipq: ").contains(cause).hasLineCount(1);
    assertThat(result.status()).as(line).isEqualTo(status);
  }

  final void keygen(String set, String name) {
    flexipq("keygen -a " + set + " -o ./" + name).succeeded();
  }

  final StatefulKey key(String name) throws Exception {
    return (StatefulKey) KeyFiles.read(path(name));
  }

  final List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
