package org.flexipq.api.state;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.flexipq.api.internal.PosixFiles;
import org.jspecify.annotations.Nullable;

/** A directory that holds, for each key, a {@link StateFile} and an empty lock file. */
final class FileStore implements StateStore {
  private static final Pattern FINGERPRINT = Pattern.compile("[0-9a-f]{64}");

  private final Path directory;
  private final Disk disk;

  FileStore(Path directory, Disk disk) {
    this.directory = directory.toAbsolutePath();
    this.disk = disk;
  }

  @Override
  public Optional<byte[]> read(String fingerprint) throws IOException {
    Path path = stateFile(fingerprint);
    if (!exists(path)) {
      return Optional.empty();
    }
    return KeyLock.holding(
        directory,
        fingerprint,
        () -> {
          try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            return Optional.of(StateFile.read(file, path).record());
          }
        });
  }

  @Override
  public boolean compareAndSet(String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws IOException {
    Path path = stateFile(fingerprint);
    if (!exists(path)) {
      createDirectory(directory);
      if (!Files.isWritable(directory)) {
        throw new AccessDeniedException(directory.toString());
      }
      if (expected != null) {
        return false;
      }
    }
    return KeyLock.holding(
        directory,
        fingerprint,
        () -> expected == null ? create(path, updated) : replace(path, expected, updated));
  }

  @Override
  public String toString() {
    return directory.toString();
  }

  private boolean create(Path path, byte[] record) throws IOException {
    if (exists(path)) {
      return false;
    }
    Path draft = path.resolveSibling(path.getFileName() + ".new");
    Files.deleteIfExists(draft);
    try (RandomAccessFile file = new RandomAccessFile(draft.toFile(), "rw")) {
      StateFile.blank(file).write(record, disk);
    }
    disk.rename(draft, path);
    disk.syncDirectory(directory);
    return true;
  }

  private boolean replace(Path path, byte[] expected, byte[] updated) throws IOException {
    if (!exists(path)) {
      return false;
    }
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      StateFile state = StateFile.read(file, path);
      if (!Arrays.equals(state.record(), expected)) {
        return false;
      }
      state.write(updated, disk);
      if (state.hasDamagedCopy()) {
        Warnings.log("one of the two copies in " + path + " was damaged, and has been rewritten");
      }
      return true;
    }
  }

  private Path stateFile(String fingerprint) {
    if (!FINGERPRINT.matcher(fingerprint).matches()) {
      throw new IllegalArgumentException("a fingerprint is 64 lower-case hex digits");
    }
    return directory.resolve(fingerprint + ".state");
  }

  /** Unlike {@link Files#exists}, this does not take "cannot tell" for "no". */
  private static boolean exists(Path path) throws IOException {
    try {
      Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return true;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  private void createDirectory(Path path) throws IOException {
    Path parent = path.getParent();
    if (parent == null || Files.isDirectory(path)) {
      return;
    }
    createDirectory(parent);
    Files.createDirectories(path, PosixFiles.mode(path, "rwx------"));
    disk.syncDirectory(parent);
  }
}
