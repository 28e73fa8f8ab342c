package org.flexipq.cli;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.PrivateKey;
import java.util.Set;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.PosixFiles;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * An output file that appears whole or not at all. It is opened before the work, so that a path
 * which cannot be written costs no time and no index.
 *
 * <p>Until it is published, it is a hidden file beside its target. It is {@linkplain InUseLock
 * claimed}, so that no other run takes it for a {@linkplain AbandonedFiles leftover}.
 */
final class AtomicFile implements Output {
  /**
   * Who may read the file.
   *
   * @param mode what is asked of the file system
   * @param isSecret whether the user must be told if others can read it all the same
   */
  record Access(String mode, boolean isSecret) {
    static final Access OWNER = new Access("rw-------", true);

    /** Whoever the umask allows. */
    static final Access ALL = new Access("rw-rw-rw-", false);
  }

  private final Path target;
  private final boolean replaces;
  private final Path draft;
  private final FileChannel file;

  private AtomicFile(Path target, boolean replaces, Path draft, FileChannel file) {
    this.target = target;
    this.replaces = replaces;
    this.draft = draft;
    this.file = file;
  }

  /** For {@link OutputFiles}. Unless the draft {@code replaces} its target, that must not exist. */
  static AtomicFile start(Path target, Access access, boolean replaces) throws IOException {
    checkTarget(target, replaces);
    while (true) {
      Path draft = directoryOf(target).resolve(AbandonedFiles.newName());
      FileChannel file =
          FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), PosixFiles.mode(target, access.mode));
      draft.toFile().deleteOnExit();
      if (claim(file) && Files.exists(draft)) {
        return new AtomicFile(target, replaces, draft, file);
      }
      file.close(); // Another run took it for a leftover in the moment before it was claimed.
    }
  }

  static Path directoryOf(Path file) {
    return file.toAbsolutePath().resolveSibling(".");
  }

  /** Returns a path with a suffix such as ".sig" added. */
  static Path beside(Path file, String suffix) {
    return Path.of(file + suffix);
  }

  /** Returns the hidden file, for its attributes. Opening it would end its claim. */
  Path path() {
    return draft;
  }

  /** Writes durably. Space that an earlier write took is kept. */
  @Override
  public void write(byte[] content) throws Failure {
    try {
      Channels.newOutputStream(file.position(0)).write(content);
      file.truncate(content.length);
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
    sync();
  }

  @Override
  public OutputStream open() {
    return Channels.newOutputStream(file);
  }

  @Override
  public void sync() throws Failure {
    try {
      file.force(true);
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
      PosixFiles.syncDirectory(directoryOf(target));
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  @Override
  public void close() throws Failure {
    try (file) {
      Files.deleteIfExists(draft);
    } catch (IOException e) {
      throw Failure.writing(draft, e);
    }
  }

  /** Where a file system has no locks, no other run can show the draft to be abandoned either. */
  private static boolean claim(FileChannel file) {
    try {
      return InUseLock.tryClaim(file);
    } catch (IOException noLocks) {
      return true;
    }
  }

  private static void checkTarget(Path target, boolean replaces) throws IOException {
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
