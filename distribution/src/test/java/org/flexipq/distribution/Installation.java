package org.flexipq.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.flexipq.testkit.Checkout;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The archive, unpacked outside the checkout once for each test class, and a user who has its
 * {@code bin} on the PATH. The user's home directory is empty at first.
 */
@DisabledOnOs(OS.WINDOWS)
abstract class Installation {
  static final String ARCHIVE =
      Path.of("target", "flexipq-" + System.getProperty("flexipq.version"))
          .toAbsolutePath()
          .toString();

  @TempDir static Path outside;

  /** The unpacked directory. Its name would break a launcher that does not quote it. */
  static Path installed;

  /** The working directory of one test. */
  @TempDir Path directory;

  @BeforeAll
  static void unpack() throws Exception {
    assertThat(outside.startsWith(Checkout.root())).isFalse();
    installed = Files.createDirectory(outside.resolve("my tools $(x) *"));
    var tar = new ProcessBuilder("tar", "-xzf", ARCHIVE + ".tar.gz", "--strip-components=1");
    Program.run(tar.directory(installed.toFile())).succeeded();
  }

  /**
   * Runs a script, which ends at its first failure. {@code $INSTALLED} is the unpacked directory.
   */
  final Program.Result shell(String script) throws Exception {
    ProcessBuilder bash = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", script);
    Map<String, String> environment = bash.environment();
    environment.keySet().removeIf(name -> name.startsWith("FLEXIPQ_") || name.startsWith("XDG_"));
    String jdk = System.getProperty("java.home");
    environment.put("JAVA_HOME", jdk);
    environment.put(
        "PATH",
        String.join(File.pathSeparator, installed + "/bin", jdk + "/bin", System.getenv("PATH")));
    environment.put("HOME", outside.toString());
    // Java does not take the home directory from HOME.
    environment.put("FLEXIPQ_STATE", directory.resolve("counters").toString());
    environment.put("INSTALLED", installed.toString());
    environment.put("JAR", installed.resolve("lib/flexipq.jar").toString());
    return Program.run(bash.directory(directory.toFile()));
  }
}
