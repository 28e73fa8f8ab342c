package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.flexipq.api.internal.DraftFile;
import org.flexipq.api.internal.PosixFiles;

/**
 * Opens the output files of one run. It also removes abandoned drafts from their directories, and
 * warns if a secret file cannot be made private.
 */
final class OutputFiles {
  private static final Set<PosixFilePermission> OWNERS =
      PosixFilePermissions.fromString("rwx------");

  private final Consumer<String> warnings;
  private final Set<Path> cleanedDirectories = new HashSet<>();
  private final Set<Path> checkedTargets = new HashSet<>();

  OutputFiles(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /** Starts a file that must not exist, or standard output under the name "-". */
  Output output(Path target, AtomicFile.Access access) throws Failure {
    return StandardOutput.isNamed(target) ? new StandardOutput() : creating(target, access);
  }

  /** Starts a file that must not exist. */
  AtomicFile creating(Path target, AtomicFile.Access access) throws Failure {
    return start(target, access, false);
  }

  /** Starts a file that takes the place of any that exists. */
  AtomicFile replacing(Path target, AtomicFile.Access access) throws Failure {
    return start(target, access, true);
  }

  void warn(String message) {
    warnings.accept(message);
  }

  private AtomicFile start(Path target, AtomicFile.Access access, boolean replaces) throws Failure {
    try {
      // Clean each directory only once, before this run has a draft in it. Opening our own draft to
      // test its lock would release that lock.
      Path directory = DraftFile.directoryOf(target).toRealPath();
      if (cleanedDirectories.add(directory)) {
        AbandonedFiles.removeFrom(directory);
      }
      AtomicFile draft = AtomicFile.start(target, access, replaces);
      if (access.isSecret() && checkedTargets.add(target) && !isOwnersAlone(draft.path())) {
        warn(
            "the file system cannot give "
                + target
                + " mode 0600, so make sure that others cannot read its folder");
      }
      return draft;
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }

  /** Some file systems, such as exFAT, accept a mode and then ignore it. Windows has none. */
  private static boolean isOwnersAlone(Path file) throws IOException {
    return PosixFiles.isPosix(file) && OWNERS.containsAll(Files.getPosixFilePermissions(file));
  }
}
