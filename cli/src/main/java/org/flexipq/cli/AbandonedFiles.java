package org.flexipq.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import org.flexipq.api.internal.DraftFile;
import org.flexipq.api.internal.InUseLock;

/**
 * Removes the drafts of runs that were killed, which may hold a private key or a plaintext. A
 * running command {@linkplain InUseLock claims} its drafts, so one that is unclaimed is abandoned.
 *
 * <p>This is housekeeping, and never fails a command. What it cannot read or remove, such as
 * another user's draft, it leaves alone.
 */
final class AbandonedFiles {

  /** The first release does not claim its drafts, so only their age shows them to be abandoned. */
  private static final String FIRST_RELEASES_NAME = "\\.flexipq-[0-9]+\\.tmp";

  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

  private AbandonedFiles() {}

  static void removeFrom(Path directory) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, ".flexipq-*.tmp")) {
      files.forEach(AbandonedFiles::removeIfAbandoned);
    } catch (IOException | DirectoryIteratorException unlistable) {
      return;
    }
  }

  private static void removeIfAbandoned(Path file) {
    String name = String.valueOf(file.getFileName());
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class, NOFOLLOW_LINKS);
      boolean isOld =
          attributes.lastModifiedTime().toInstant().isBefore(Instant.now().minus(ABANDONED_AFTER));
      if (attributes.isRegularFile()
          && (name.matches(DraftFile.NAME_PATTERN)
              || (isOld && name.matches(FIRST_RELEASES_NAME)))) {
        try (FileChannel draft = FileChannel.open(file, StandardOpenOption.READ, NOFOLLOW_LINKS)) {
          if (InUseLock.isUnclaimed(draft)) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException notOurs) {
      return;
    }
  }
}
