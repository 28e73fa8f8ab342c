package org.flexipq.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** The lists in {@code config/promises}, of all that a program may rely on. */
public final class Promises {
  private Promises() {}

  /** Asserts that a list has exactly these lines, and leaves them in {@code target}. */
  public static void assertListed(String name, Collection<String> lines) throws IOException {
    Set<String> found = new TreeSet<>(lines);
    Path fresh = Files.write(Path.of("target", name), found);
    Path list = Checkout.root().resolve("config/promises").resolve(name);
    Set<String> listed = new TreeSet<>(Files.readAllLines(list));

    assertThat(listed.stream().filter(line -> !found.contains(line)))
        .as("promises that are broken")
        .isEmpty();
    assertThat(found.stream().filter(line -> !listed.contains(line)))
        .as("new promises: to make them, copy %s to config/promises", fresh.toAbsolutePath())
        .isEmpty();
  }
}
