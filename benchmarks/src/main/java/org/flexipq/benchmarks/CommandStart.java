package org.flexipq.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Whole runs of the command on a small file, where starting the JVM is much of the time.
 *
 * <p>The subject "launcher" is the command as users install it, and "jar" is {@code java -jar}. The
 * subject "released" is {@code java -jar} with the jar that {@code .ci/released} builds, which is
 * how the first release was started.
 */
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 4, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class CommandStart extends Timed {
  @Param("XMSS-SHA2_10_256")
  public String key;

  @Param({"keygen", "sign", "verify"})
  public String verb;

  @Param({"jar", "launcher"})
  public String subject;

  /** The store's directory holds the keys and the message too. */
  private ScratchStore store;

  private Path directory;

  @Setup
  public void setUp() throws IOException, InterruptedException, SQLException {
    store = ScratchStore.of("file");
    directory = Path.of(store.location());
    Files.writeString(directory.resolve("file"), "a small file");
    flexipq("keygen", "-a", key, "-o", "key");
    flexipq("sign", "-k", "key", "file");
  }

  @TearDown
  public void tearDown() throws IOException, SQLException {
    store.close();
  }

  @Benchmark
  public void run() throws IOException, InterruptedException {
    switch (verb) {
      case "keygen" -> {
        Files.delete(directory.resolve("key"));
        Files.delete(directory.resolve("key.pub"));
        flexipq("keygen", "-a", key, "-o", "key");
      }
      case "sign" -> flexipq("sign", "-k", "key", "file");
      default -> flexipq("verify", "-k", "key.pub", "file");
    }
  }

  private void flexipq(String... arguments) throws IOException, InterruptedException {
    String home = System.getProperty("java.home");
    String jar =
        subject.equals("released")
            ? requireNonNull(System.getenv("FLEXIPQ_TEST_RELEASED"), "FLEXIPQ_TEST_RELEASED")
            : absolute("flexipq.jar");
    List<String> words =
        new ArrayList<>(
            subject.equals("launcher")
                ? List.of(absolute("flexipq.launcher"))
                : List.of(Path.of(home, "bin", "java").toString(), "-jar", jar));
    words.addAll(List.of(arguments));
    ProcessBuilder command = new ProcessBuilder(words).directory(directory.toFile());
    command.environment().put("JAVA_HOME", home);
    command.environment().put("FLEXIPQ_JAR", jar);
    command.environment().put("FLEXIPQ_STATE", store.location());
    PackagedCommand.run(command);
  }

  private static String absolute(String property) {
    return Path.of(System.getProperty(property)).toAbsolutePath().normalize().toString();
  }
}
