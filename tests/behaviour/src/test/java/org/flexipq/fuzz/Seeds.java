package org.flexipq.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.stream.Stream;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;

/** The frozen files, which are the same in every process. */
final class Seeds {
  static final Path FROZEN = Path.of("src/test/resources/frozen");

  private Seeds() {}

  static byte[] file(String name) throws IOException {
    return Files.readAllBytes(FROZEN.resolve(name));
  }

  /** Returns what is left of each name that ends so, in order. */
  static List<String> stems(String suffix) throws IOException {
    try (Stream<Path> files = Files.list(FROZEN)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(suffix))
          .map(name -> name.substring(0, name.length() - suffix.length()))
          .sorted()
          .toList();
    }
  }

  static FlexiPrivateKey key(String stem) throws IOException, InvalidKeySpecException {
    return (FlexiPrivateKey) KeyFiles.decode(file(stem + ".key"), password());
  }

  static char[] password() {
    return "frozen message".toCharArray();
  }
}
