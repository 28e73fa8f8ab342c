package org.flexipq.api.state;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;

/** The journals of a directory. It finds and locks each key's {@link JournalFile}. */
final class FileJournal implements Journal {
  private final KeyFileNames files;
  private final Disk disk;

  FileJournal(Path directory, Disk disk) {
    files = new KeyFileNames(directory, ".journal");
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
}
