package org.flexipq.api.state;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Set;

/** One kind of file in a store's directory. Each is named by a key's fingerprint and an ending. */
record KeyFileNames(Path directory, String ending) {
  Path of(String fingerprint) {
    return directory.resolve(Fingerprint.checked(fingerprint) + ending);
  }

  /**
   * Tells whether a key has the file. If that cannot be determined, it throws, where {@link
   * Files#exists} would return false.
   */
  boolean exists(String fingerprint) throws IOException {
    try {
      Files.readAttributes(of(fingerprint), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return true;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  /** Returns the keys that have the file. A directory that has not been made yet has none. */
  Set<String> fingerprints() throws IOException {
    Set<String> found = new HashSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "*" + ending)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        found.add(name.substring(0, name.length() - ending.length()));
      }
    } catch (NoSuchFileException e) {
      return Set.of();
    } catch (DirectoryIteratorException e) {
      throw new IOException(e.getMessage(), e);
    }
    return found;
  }
}
