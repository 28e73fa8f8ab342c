package org.flexipq.testkit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tests' class path, for the JVMs that they start. Bouncy Castle's jar is replaced by a copy
 * without its signature, since checking that takes each new JVM a second. The tests' own JVMs, and
 * the project in {@code tests/consumer}, keep the signed jar.
 */
final class ChildClassPath {
  static final String VALUE =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .map(entry -> entry.contains("bcprov-") ? unsignedCopy(Path.of(entry)) : entry)
          .collect(Collectors.joining(File.pathSeparator));

  private ChildClassPath() {}

  private static String unsignedCopy(Path jar) {
    try {
      Path copy = Files.createTempFile("bcprov", ".jar");
      copy.toFile().deleteOnExit();
      Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING);
      try (FileSystem zip = FileSystems.newFileSystem(copy);
          var signatures = Files.newDirectoryStream(zip.getPath("META-INF"), "*.{SF,DSA,RSA}")) {
        for (Path file : signatures) {
          Files.delete(file);
        }
        // The signed manifest has a digest of each class, and is slow to parse.
        Files.writeString(zip.getPath("META-INF", "MANIFEST.MF"), "Multi-Release: true\n");
      }
      return copy.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
