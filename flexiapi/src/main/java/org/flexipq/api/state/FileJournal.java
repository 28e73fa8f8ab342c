package org.flexipq.api.state;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Set;
import java.util.function.Consumer;

/** The journals of a directory. It finds and locks each key's {@link JournalFile}. */
final class FileJournal implements Journal {
  private final KeyFileNames files;
  private final KeyFileNames counters;
  private final Disk disk;

  FileJournal(KeyFileNames counters, Disk disk) {
    files = new KeyFileNames(counters.directory(), ".journal");
    this.counters = counters;
    this.disk = disk;
  }

  @Override
  public Evidence evidence(String fingerprint) throws IOException {
    if (!files.exists(fingerprint)) {
      return Evidence.NONE;
    }
    Path path = files.of(fingerprint);
    JournalFile journal = new JournalFile(fingerprint, path);
    return KeyLock.holding(fingerprint, path, Set.of(READ), journal::evidence);
  }

  @Override
  public void append(JournalEntry entry, Evidence evidence) throws IOException {
    Path path = files.of(entry.fingerprint());
    if (!files.exists(entry.fingerprint())) {
      // This has a lock to itself, as changing a file's mode may close it, which ends the lock.
      KeyLock.holding(
          entry.fingerprint(),
          path,
          Set.of(CREATE, READ, WRITE),
          file -> copyAccess(counters.of(entry.fingerprint()), path));
    }
    KeyLock.holding(
        entry.fingerprint(),
        path,
        Set.of(CREATE, READ, WRITE),
        file -> {
          new JournalFile(entry.fingerprint(), path).append(file, entry, evidence, disk);
          return entry;
        });
  }

  /** Locks the file for one part at a time, so that a slow reader holds up no signer. */
  @Override
  public long read(String fingerprint, Consumer<JournalEntry> reader) throws IOException {
    if (!files.exists(fingerprint)) {
      return 0;
    }
    Path path = files.of(fingerprint);
    JournalFile.Parts parts =
        (position, length) ->
            KeyLock.holding(
                fingerprint,
                path,
                Set.of(READ),
                file -> JournalFile.partsOf(file).read(position, length));
    return new JournalFile(fingerprint, path).read(parts, reader);
  }

  @Override
  public Set<String> fingerprints() throws IOException {
    return files.fingerprints();
  }

  /**
   * Gives a new journal its counter's mode, group and owner, so that whoever could sign before
   * still can. Returns false if the file system or this user's rights allow only a part of that.
   */
  private static boolean copyAccess(Path counter, Path journal) {
    var view = Files.getFileAttributeView(journal, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    if (view == null) {
      return false;
    }
    try {
      PosixFileAttributes model = Files.readAttributes(counter, PosixFileAttributes.class);
      view.setPermissions(model.permissions());
      view.setGroup(model.group());
      view.setOwner(model.owner());
      return true;
    } catch (IOException notPermitted) {
      return false;
    }
  }
}
