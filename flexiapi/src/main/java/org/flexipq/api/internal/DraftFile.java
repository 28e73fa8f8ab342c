package org.flexipq.api.internal;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. Until it is published it is a draft: a hidden file
 * beside its target, which closing removes.
 *
 * <p>A process that is killed leaves its draft behind. The command removes such drafts, and tells
 * them from those in use by their {@link InUseLock}.
 */
public final class DraftFile implements AutoCloseable {
  /** The mode of a file that only its owner may read. */
  public static final String OWNER = "rw-------";

  /** The mode of a file for whoever the umask allows. */
  public static final String ALL = "rw-rw-rw-";

  /** Matches what {@link #newName} returns. */
  public static final String NAME_PATTERN = "\\.flexipq-draft-[0-9a-f]{16}\\.tmp";

  /**
   * A new draft is missing if the command took it for abandoned in the moment before it was locked,
   * which is rare. It is missing every time where files appear only once they are closed, as in a
   * ZIP archive.
   */
  private static final int MOST_ATTEMPTS = 10;

  private final Path target;
  private final boolean replaces;
  private final Path draft;
  private final FileChannel file;

  private DraftFile(Path target, boolean replaces, Path draft, FileChannel file) {
    this.target = target;
    this.replaces = replaces;
    this.draft = draft;
    this.file = file;
  }

  /** Starts a file that must not exist, now or when it is published. */
  public static DraftFile creating(Path target, String mode) throws IOException {
    if (exists(target)) {
      throw new FileAlreadyExistsException(target.toString());
    }
    return start(target, mode, false);
  }

  /** Starts a file that takes the place of any regular file that exists. */
  public static DraftFile replacing(Path target, String mode) throws IOException {
    if (exists(target) && !Files.isRegularFile(target)) {
      throw new IOException("it is not a regular file");
    }
    return start(target, mode, true);
  }

  public static String newName() {
    long random = ThreadLocalRandom.current().nextLong();
    return ".flexipq-draft-" + HexFormat.of().toHexDigits(random) + ".tmp";
  }

  public static Path directoryOf(Path file) {
    Path absolute = file.toAbsolutePath();
    return requireNonNullElse(absolute.getParent(), absolute);
  }

  /** Returns the hidden file, for its attributes. Opening it would end its lock. */
  public Path path() {
    return draft;
  }

  /**
   * Makes this the whole content, durably. It overwrites in place, so it reuses the disk space that
   * an earlier write reserved.
   */
  public void write(byte[] content) throws IOException {
    Channels.newOutputStream(file.position(0)).write(content);
    file.truncate(content.length);
    sync();
  }

  /** Returns a stream into the draft. Close it, if at all, only after {@link #publish}. */
  public OutputStream stream() {
    return Channels.newOutputStream(file);
  }

  /** Makes what was written to {@link #stream} durable. */
  public void sync() throws IOException {
    file.force(true);
  }

  /** Gives the draft its target's name, durably. */
  public void publish() throws IOException {
    if (replaces) {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } else {
      takeFreeName();
    }
    PosixFiles.syncDirectory(directoryOf(target));
  }

  @Override
  public void close() throws IOException {
    try (file) {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * A move would overwrite a file that has appeared since the start, but a hard link fails then.
   * Where there are no hard links, as on exFAT, an empty file holds the name until the move.
   */
  private void takeFreeName() throws IOException {
    try {
      Files.createLink(target, draft);
    } catch (FileSystemException | UnsupportedOperationException takenOrNoLinks) {
      Files.createFile(target);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
    Files.deleteIfExists(draft);
  }

  private static DraftFile start(Path target, String mode, boolean replaces) throws IOException {
    Path directory = directoryOf(target).toRealPath(); // A refusal then names no hidden file.
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      Path draft = directory.resolve(newName());
      FileChannel file =
          FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), PosixFiles.mode(target, mode));
      if (claim(file) && Files.exists(draft)) {
        return new DraftFile(target, replaces, draft, file);
      }
      file.close();
      Files.deleteIfExists(draft);
    }
    throw new FileSystemException(
        target.toString(), null, "its file system does not show a file while it is written");
  }

  /** Where a file system has no locks, nobody can show the draft to be abandoned either. */
  private static boolean claim(FileChannel file) {
    try {
      return InUseLock.tryClaim(file);
    } catch (IOException noLocks) {
      return true;
    }
  }

  /**
   * Tells whether the name is taken, even by a broken link. It throws if the file system cannot
   * tell.
   */
  private static boolean exists(Path target) throws IOException {
    try {
      Files.readAttributes(target, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return true;
    } catch (NoSuchFileException absent) {
      return false;
    }
  }
}
