package org.flexipq.api.internal;

import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Sets modes and syncs directories on POSIX file systems. Elsewhere, as on Windows, it does
 * nothing.
 */
public final class PosixFiles {
  private PosixFiles() {}

  /** Returns the attributes that create a file with a mode such as {@code rw-------}. */
  public static FileAttribute<?>[] mode(Path path, String mode) {
    return isPosix(path)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }

  /** Makes a directory's entries durable, on a channel that no interrupt closes. */
  public static void syncDirectory(Path directory) throws IOException {
    if (isPosix(directory)) {
      try (var channel = AsynchronousFileChannel.open(directory, StandardOpenOption.READ)) {
        channel.force(true);
      }
    }
  }

  /** Tells whether a path has a mode, an owner and a group. */
  public static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
