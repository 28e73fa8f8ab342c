package org.flexipq.cli;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flexipq.api.internal.Failures;

/**
 * Keeps what is read from a stream in the temporary directory, to be read once more. On Unix the
 * file loses its name as it is opened, so not even a kill leaves it behind.
 */
final class TemporaryCopy implements Closeable {
  private static final String PROPERTY = "java.io.tmpdir";

  private final Path directory = directory();
  private final FileChannel file;

  TemporaryCopy() throws IOException {
    try {
      Path name = Files.createTempFile(directory, "flexipq-", ".tmp");
      file = FileChannel.open(name, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Returns a stream that copies all that it gives. Closing it does nothing. */
  InputStream recording(InputStream in) {
    OutputStream copy = Channels.newOutputStream(file);
    return new InputStream() {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 1 ? Byte.toUnsignedInt(one[0]) : -1;
      }

      @Override
      public int read(byte[] data, int offset, int length) throws IOException {
        int read = in.read(data, offset, length);
        try {
          copy.write(data, offset, Math.max(read, 0));
        } catch (IOException e) {
          throw failure(e);
        }
        return read;
      }
    };
  }

  /** Returns what has been recorded, from its start. */
  InputStream replay() throws IOException {
    return Channels.newInputStream(file.position(0));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private IOException failure(IOException e) {
    return new IOException(
        "copying it to %s failed: %s. Set %s to another directory, or use --stream"
            .formatted(
                directory, Failures.reason(e), jvmWasGivenADirectory() ? PROPERTY : "TMPDIR"),
        e);
  }

  /** The JVM ignores TMPDIR. It counts here, unless the JVM was given a directory of its own. */
  private static Path directory() {
    String variable = System.getenv().getOrDefault("TMPDIR", "");
    boolean usesProperty = variable.isEmpty() || jvmWasGivenADirectory();
    return Path.of(usesProperty ? System.getProperty(PROPERTY) : variable);
  }

  private static boolean jvmWasGivenADirectory() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(option -> option.startsWith("-D" + PROPERTY + "="));
  }
}
