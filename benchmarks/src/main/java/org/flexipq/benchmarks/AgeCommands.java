package org.flexipq.benchmarks;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.AgeKeys;
import org.flexipq.api.Registry;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Whole runs of the command in a 64 MiB heap, beside the program age. Each reads a file of 4 GiB,
 * and its output is discarded. The variable FLEXIPQ_TEST_AGE names age's directory.
 */
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class AgeCommands extends Timed {
  /** The name of the parameter that the runner fills in with {@link #available}. */
  static final String PROGRAM = "program";

  private static final String AGE_DIRECTORY = "FLEXIPQ_TEST_AGE";

  @Param("4096")
  public long mebibytes;

  @Param({"encrypt", "decrypt"})
  public String operation;

  @Param("flexipq")
  public String program;

  private Path input;
  private Path identity;
  private ProcessBuilder command;

  static List<String> available() {
    return System.getenv(AGE_DIRECTORY) != null ? List.of("age", "flexipq") : List.of("flexipq");
  }

  @Setup
  public void setUp() throws GeneralSecurityException, IOException {
    KeyPair keys = Registry.generateKeyPair("X-Wing");
    identity = Files.createTempFile("flexipq", ".txt");
    Files.write(identity, AgeKeys.toIdentity(keys.getPrivate()));
    input = Files.createTempFile("flexipq", ".bin");
    try (RandomAccessFile sparse = new RandomAccessFile(input.toFile(), "rw")) {
      sparse.setLength(mebibytes << 20);
    }
    if (operation.equals("decrypt")) {
      Path plain = input;
      input = Path.of(plain + ".age");
      AgeFiles.encrypt(List.of(keys.getPublic()), AgeFiles.Form.BINARY, plain, input);
      Files.delete(plain);
    }
    command = program.equals("age") ? age() : flexipq();
  }

  @TearDown
  public void tearDown() throws IOException {
    Files.delete(input);
    Files.delete(identity);
  }

  @Benchmark
  public void run() throws IOException, InterruptedException {
    PackagedCommand.run(command.redirectInput(input.toFile()));
  }

  private ProcessBuilder age() {
    String age = Path.of(System.getenv(AGE_DIRECTORY), "age").toString();
    return new ProcessBuilder(age, "--" + operation, "-i", identity.toString());
  }

  /**
   * Our command decrypts with --stream, since age too prints each chunk once it is authenticated.
   */
  private ProcessBuilder flexipq() {
    String key = identity.toString();
    return operation.equals("encrypt")
        ? PackagedCommand.flexipq("encrypt", "-k", key, "-o", "-", "-")
        : PackagedCommand.flexipq("decrypt", "--stream", "-k", key, "-o", "-", "-");
  }
}
