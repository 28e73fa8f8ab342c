package org.flexipq.testkit;

import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout in which the tests run. Maven starts each test in its own module's directory. */
public final class Checkout {
  private Checkout() {}

  /** Returns the top directory, which is the nearest one that has {@code .mvn}. */
  public static Path root() {
    Path start = Path.of("").toAbsolutePath();
    for (Path directory = start; directory != null; directory = directory.getParent()) {
      if (Files.isDirectory(directory.resolve(".mvn"))) {
        return directory;
      }
    }
    throw new IllegalStateException(start + " is not in a checkout of FlexiPQ");
  }
}
