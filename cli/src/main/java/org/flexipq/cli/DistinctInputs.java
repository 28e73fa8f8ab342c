package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Makes sure that no two inputs of a verb come from one stream. The first would drain it, and the
 * second would be empty: a password on standard input would leave no message to sign.
 */
final class DistinctInputs {
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
  private static final Set<Path> NAMES_OF_STANDARD_INPUT =
      Set.of(STANDARD_INPUT, Path.of("/dev/fd/0"), Path.of("/proc/self/fd/0"));

  private DistinctInputs() {}

  static void requireDistinct(List<Path> inputs) throws Failure {
    Set<Object> streams = new HashSet<>();
    for (Path input : inputs) {
      boolean isStandard = Inputs.isStandard(input) || NAMES_OF_STANDARD_INPUT.contains(input);
      if (isStandard && isClosed()) {
        throw new Failure("standard input is closed");
      }
      Optional<Object> stream =
          isStandard ? Optional.of(streamAt(STANDARD_INPUT).orElse("-")) : streamAt(input);
      if (stream.isPresent() && !streams.add(stream.get())) {
        throw new Failure(
            (isStandard ? "standard input" : input)
                + " is given for two inputs, and can be read only once: put one of them in a file");
      }
    }
  }

  /** Returns the identity of a pipe, socket or device. A file can be read twice, and has none. */
  private static Optional<Object> streamAt(Path path) {
    try {
      var attributes = Files.readAttributes(path, BasicFileAttributes.class);
      return attributes.isOther() && !Files.isSameFile(path, Path.of("/dev/null"))
          ? Optional.ofNullable(attributes.fileKey())
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty(); // The verb reports it, when it opens the file.
    }
  }

  /**
   * Tells whether standard input was closed when the JVM started. Descriptor 0 then goes to a file
   * that the JVM opens, its image of classes.
   */
  private static boolean isClosed() {
    try {
      return Files.isSameFile(
          STANDARD_INPUT, Path.of(System.getProperty("java.home"), "lib", "modules"));
    } catch (IOException e) {
      return false;
    }
  }
}
