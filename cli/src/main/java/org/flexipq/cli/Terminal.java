package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.Console;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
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

  private static final Path STANDARD_ERROR = Path.of("/dev/stderr");

  /** The character set of the user's locale, which {@link Console} uses too. */
  private static final Charset CHARSET = Charset.forName(System.getProperty("native.encoding"));

  private Terminal() {}

  /**
   * Returns at most {@code longest} bytes of a typed line as text, for the caller to wipe. It is
   * empty if there is no terminal.
   *
   * @throws EOFException if the user ends the input
   */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in JDK 17.
  static Optional<char[]> askHidden(String prompt, int longest) throws IOException {
    Closeable turn = awaitTurn();
    try (turn) {
      Optional<String> settings = settings();
      if (settings.isPresent()) {
        return Optional.of(askDevice(prompt, longest, settings.get()));
      }
    }
    return Optional.ofNullable(System.console()).map(console -> console.readPassword("%s", prompt));
  }

  /**
   * Makes the commands of one pipeline ask in turn. Otherwise they would share one typed line, and
   * the first would turn the echo on under the second. All terminals share the name /dev/tty, so
   * the lock is on this one's own device, which standard error names. Where that cannot be locked,
   * nobody waits.
   */
  private static Closeable awaitTurn() {
    try {
      Path own = STANDARD_ERROR.toRealPath();
      if (Files.exists(device) && own.toString().matches("/dev/(pts/|tty).+")) {
        FileChannel channel = FileChannel.open(own, WRITE);
        try {
          channel.lock();
          return channel;
        } catch (IOException noLocks) {
          channel.close();
        }
      }
      return () -> {};
    } catch (IOException notOurs) {
      return () -> {};
    }
  }

  /** Returns the device's settings, unless there is no such device or no {@code stty}. */
  private static Optional<String> settings() {
    try {
      return Optional.of(stty("-g"));
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private static char[] askDevice(String prompt, int longest, String settings) throws IOException {
    Thread afterCtrlC = new Thread(() -> restore(settings));
    Runtime.getRuntime().addShutdownHook(afterCtrlC);
    try (InputStream in = Files.newInputStream(device);
        OutputStream out = Files.newOutputStream(device, WRITE)) {
      stty("-echo");
      out.write(prompt.getBytes(CHARSET));
      try {
        return readLine(in, longest);
      } finally {
        out.write('\n');
      }
    } finally {
      restore(settings);
      Runtime.getRuntime().removeShutdownHook(afterCtrlC);
    }
  }

  /** Reads to the line's end even if it is too long, so that no rest of it reaches the shell. */
  private static char[] readLine(InputStream in, int longest) throws IOException {
    byte[] line = new byte[longest];
    int length = 0;
    try {
      for (int next = in.read(); next != '\n' && next != '\r'; next = in.read()) {
        if (next < 0) {
          throw new EOFException("none was typed");
        }
        if (length < longest) {
          line[length++] = (byte) next;
        }
      }
      return Secret.decodeAndWipe(Arrays.copyOf(line, length), CHARSET);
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
