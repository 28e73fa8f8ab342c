package org.flexipq.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.PrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.PosixFiles;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * An output file that appears whole or not at all. It is opened before the work, so that a path
 * which cannot be written costs no time and no index.
 */
final class Draft implements Output {
  /** Who may read the file. */
  enum Access {
    OWNER("rw-------"),
    /** Whoever the umask allows. */
    ALL("rw-rw-rw-");

    private final String mode;

    Access(String mode) {
      this.mode = mode;
    }
  }

  private final Path target;
  private final boolean replaces;
  private final Path draft;

  private Draft(Path target, Access access, boolean replaces) throws Failure {
    this.target = target;
    this.replaces = replaces;
    try {
      checkTarget();
      draft =
          Files.createTempFile(
              directory(), ".flexipq-", ".tmp", PosixFiles.mode(target, access.mode));
      draft.toFile().deleteOnExit();
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  /** Starts a file that must not exist. */
  static Draft creating(Path target, Access access) throws Failure {
    return new Draft(target, access, false);
  }

  /** Starts a file that takes the place of any that exists. */
  static Draft replacing(Path target, Access access) throws Failure {
    return new Draft(target, access, true);
  }

  /** Returns a path with a suffix such as ".sig" added. */
  static Path beside(Path file, String suffix) {
    return Path.of(file + suffix);
  }

  /** Writes durably. Space that an earlier write took is kept. */
  @Override
  public void write(byte[] content) throws Failure {
    try (RandomAccessFile file = new RandomAccessFile(draft.toFile(), "rw")) {
      file.write(content);
      file.setLength(content.length);
      file.getFD().sync();
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  @Override
  public OutputStream open() throws Failure {
    try {
      return Files.newOutputStream(draft, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  @Override
  public void sync() throws Failure {
    try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      channel.force(true);
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  void writeKey(PrivateKey key, char @Nullable [] password) throws Failure {
    byte[] pem = password == null ? KeyFiles.toPem(key) : KeyFiles.toPem(key, password);
    try {
      write(pem);
    } finally {
      Secret.wipe(pem);
    }
  }

  @Override
  public void publish() throws Failure {
    try {
      if (!replaces) {
        Files.createFile(target); // Fails if another process has taken the name since the check.
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      PosixFiles.syncDirectory(directory());
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  @Override
  public void close() throws Failure {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException e) {
      throw Failure.writing(draft, e);
    }
  }

  private Path directory() {
    return target.toAbsolutePath().resolveSibling(".");
  }

  private void checkTarget() throws IOException {
    if (StandardOutput.isNamed(target)) {
      throw new IOException("this needs a file's name");
    }
    try {
      Files.readAttributes(target, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (NoSuchFileException absent) {
      return;
    }
    if (!replaces) {
      throw new FileAlreadyExistsException(target.toString());
    }
    if (!Files.isRegularFile(target)) {
      throw new IOException("it is not a regular file");
    }
  }
}
