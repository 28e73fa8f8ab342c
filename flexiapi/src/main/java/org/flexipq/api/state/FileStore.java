package org.flexipq.api.state;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.flexipq.api.internal.PosixFiles;
import org.flexipq.api.internal.Warnings;
import org.jspecify.annotations.Nullable;

/**
 * A directory that holds, for each key, a {@link StateFile}, an empty lock file and perhaps a
 * {@link JournalFile}.
 */
final class FileStore implements BuiltInStore {
  private final Path directory;
  private final KeyFileNames files;
  private final Disk disk;

  FileStore(Path directory, Disk disk) {
    this.directory = directory.toAbsolutePath();
    files = new KeyFileNames(this.directory, ".state");
    this.disk = disk;
  }

  @Override
  public Optional<byte[]> read(String fingerprint) throws IOException {
    Path path = files.of(fingerprint);
    if (!files.exists(fingerprint)) {
      return Optional.empty();
    }
    return KeyLock.holding(
        fingerprint, path, Set.of(READ), file -> Optional.of(StateFile.read(file, path).record()));
  }

  @Override
  public boolean compareAndSet(String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws IOException {
    Path path = files.of(fingerprint);
    if (files.exists(fingerprint)) {
      return expected != null
          && KeyLock.holding(
              fingerprint,
              path,
              Set.of(READ, WRITE),
              file -> replace(file, path, expected, updated));
    }
    createDirectory(directory);
    if (!Files.isWritable(directory)) {
      throw new AccessDeniedException(directory.toString());
    }
    return expected == null && create(fingerprint, updated);
  }

  @Override
  public Set<String> fingerprints() throws IOException {
    return files.fingerprints();
  }

  @Override
  public Journal journal() {
    return new FileJournal(files, disk);
  }

  @Override
  public String toString() {
    return directory.toString();
  }

  /**
   * Writes a key's first record to a temporary file, and renames that file to the state file. All
   * signers use the same temporary name, and lock that file. So no other signer can create the
   * state file between the check and the rename, or use it before its name is durable.
   */
  private boolean create(String fingerprint, byte[] record) throws IOException {
    Path path = files.of(fingerprint);
    Path draft = path.resolveSibling(path.getFileName() + ".new");
    return KeyLock.holding(
        fingerprint,
        draft,
        Set.of(CREATE, WRITE, LinkOption.NOFOLLOW_LINKS),
        file -> {
          if (files.exists(fingerprint)) {
            Files.deleteIfExists(draft);
            return false;
          }
          StateFile.blank(file.truncate(0)).write(record, disk);
          disk.rename(draft, path);
          disk.syncDirectory(directory);
          return true;
        });
  }

  private boolean replace(FileChannel file, Path path, byte[] expected, byte[] updated)
      throws IOException {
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
