package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;

/** The packaged command, in processes of its own. */
class JarIT extends Workspace {
  static final Path JAR = Path.of("target", "flexipq.jar").toAbsolutePath();

  @Test
  void fileLargerThanTheHeapSignsAndVerifies() throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(path("file").toFile(), "rw")) {
      sparse.setLength(200 << 20);
    }

    run("keygen -a " + SMALL + " -o key").succeeded();
    assertThat(run("sign -k key file").err()).isEmpty();

    assertThat(run("verify -k key.pub file").succeeded()).contains("file: OK");
    assertThat(key("key").signaturesLeft()).isEqualTo(7);
    Files.writeString(path("file"), "other");
    assertThat(run("verify -k key.pub file").status()).isEqualTo(1);
  }

  @Test
  void schemeThatReadsTwiceSignsAFileLargerThanTheHeap() throws Exception {
    Files.write(path("file"), new byte[40 << 20]);
    keygen("SPHINCS256", "key");
    ProcessBuilder sign = command("sign -k key file");
    sign.command().set(1, "-Xmx8m");

    Program.run(sign).succeeded();

    assertThat(flexipq("verify -k ./key.pub ./file").succeeded()).contains("file: OK");
  }

  @Test
  void countersAreInTheUsersHomeByDefault() throws Exception {
    ProcessBuilder command = command("keygen -a " + SMALL + " -o key");
    command.environment().remove("FLEXIPQ_STATE");

    Program.run(command).succeeded();

    assertThat(path(".flexipq/state/" + key("key").fingerprint() + ".state")).isRegularFile();
  }

  private Program.Result run(String line) throws Exception {
    return Program.run(command(line));
  }

  private ProcessBuilder command(String line) {
    List<String> arguments =
        new ArrayList<>(List.of("-Xmx32m", "-Duser.home=" + directory, "-jar", JAR.toString()));
    arguments.addAll(List.of(line.split(" ")));
    ProcessBuilder command = Program.jdk("java", arguments).directory(directory.toFile());
    command.environment().put("FLEXIPQ_STATE", "state");
    return command;
  }
}
