package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.internal.Secret;

/**
 * Asks for a password without showing it. Java's {@link Console} exists only if standard input and
 * output are both the terminal. So on Unix this talks to the terminal's device, which leaves those
 * two free to be pipes. Java cannot turn the echo off by itself, and runs {@code stty} for that.
 */
final class Terminal {
  /** The controlling terminal. Tests replace it, so that none waits for a developer's answer. */
  @SuppressWarnings("NonFinalStaticField")
  static Path device = Path.of("/dev/tty");

  private Terminal() {}

  /**
   * Returns at most {@code longest} bytes of a typed line as text, for the caller to wipe. It is
   * empty if there is no terminal, or if the user ends the input.
   */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in JDK 17.
  static Optional<char[]> askHidden(String prompt, int longest) throws IOException {
    Optional<String> settings = settings();
    if (settings.isPresent()) {
      return askDevice(prompt, longest, settings.get());
    }
    return Optional.ofNullable(System.console()).map(console -> console.readPassword("%s", prompt));
  }

  /** Returns the device's settings, unless there is no such device or no {@code stty}. */
  private static Optional<String> settings() {
    try {
      return Optional.of(stty("-g"));
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private static Optional<char[]> askDevice(String prompt, int longest, String settings)
      throws IOException {
    Thread afterCtrlC = new Thread(() -> restore(settings));
    Runtime.getRuntime().addShutdownHook(afterCtrlC);
    try (InputStream in = Files.newInputStream(device);
        OutputStream out = Files.newOutputStream(device, WRITE)) {
      stty("-echo");
      out.write(prompt.getBytes(UTF_8));
      Optional<char[]> line = readLine(in, longest);
      out.write('\n');
      return line;
    } finally {
      restore(settings);
      Runtime.getRuntime().removeShutdownHook(afterCtrlC);
    }
  }

  /** Reads to the line's end even if it is too long, so that no rest of it reaches the shell. */
  private static Optional<char[]> readLine(InputStream in, int longest) throws IOException {
    byte[] line = new byte[longest];
    int length = 0;
    try {
      for (int next = in.read(); next != '\n' && next != '\r'; next = in.read()) {
        if (next < 0) {
          return Optional.empty();
        }
        if (length < longest) {
          line[length++] = (byte) next;
        }
      }
      return Optional.of(Secret.decodeAndWipe(Arrays.copyOf(line, length)));
    } finally {
      Secret.wipe(line);
    }
  }

  private static void restore(String settings) {
    try {
      stty(settings);
    } catch (IOException terminalIsGone) {
      return;
    }
  }

  private static String stty(String argument) throws IOException {
    Process stty =
        new ProcessBuilder("stty", argument)
            .redirectInput(device.toFile())
            .redirectError(Redirect.DISCARD)
            .start();
    String output = new String(stty.getInputStream().readAllBytes(), US_ASCII).strip();
    if (stty.onExit().join().exitValue() != 0) {
      throw new IOException("stty " + argument + " failed");
    }
    return output;
  }
}
