package org.flexipq.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a tool of the JDK that runs the tests, in a process of its own. */
public final class Program {
  private Program() {}

  /** What a process left behind. */
  public record Result(int status, String out, String err) {
    /** Asserts exit status 0, and returns the output. */
    public String succeeded() {
      assertThat(status).as(out + err).isZero();
      return out;
    }
  }

  /** Returns the command for a tool such as {@code java} or {@code keytool}. */
  public static ProcessBuilder jdk(String tool, List<String> arguments) {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", tool).toString());
    return new ProcessBuilder(command);
  }

  /** Returns the command for a main class on the tests' class path. */
  public static ProcessBuilder java(List<String> options, Class<?> main, String... arguments) {
    List<String> all = new ArrayList<>(options);
    all.add("-XX:+UseSerialGC"); // It starts sooner, and leaves the other cores to other tests.
    all.addAll(List.of("-cp", ChildClassPath.VALUE, main.getName()));
    all.addAll(List.of(arguments));
    return jdk("java", all);
  }

  /** Runs a command to its end, with no input. */
  public static Result run(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("flexipq", ".out");
    Path err = Files.createTempFile("flexipq", ".err");
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", command.command()).isTrue();
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
