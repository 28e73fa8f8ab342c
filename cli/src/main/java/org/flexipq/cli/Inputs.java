package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads files that should be small. */
final class Inputs {
  private Inputs() {}

  static byte[] readAtMost(Path file, int most) throws Failure {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(most);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }
}
