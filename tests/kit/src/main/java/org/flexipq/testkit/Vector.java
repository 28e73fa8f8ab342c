package org.flexipq.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One record of a file of outside test vectors: lines of {@code name = value}. */
public record Vector(String origin, Map<String, String> fields) {

  /**
   * Reads a file under the directory that {@code -Dflexipq.vectors} names. Without that property,
   * the calling test is skipped.
   */
  public static List<Vector> read(String file) throws IOException {

    List<Vector> vectors = new ArrayList<>();
    for (String paragraph : contents(file).split("\n\n+", -1)) {
      Map<String, String> fields =
          paragraph
              .lines()
              .filter(line -> !line.startsWith("#"))
              .map(line -> line.split("=", 2))
              .collect(Collectors.toMap(pair -> pair[0].strip(), pair -> pair[1].strip()));
      if (!fields.isEmpty()) {
        vectors.add(new Vector(file + " #" + (vectors.size() + 1), fields));
      }
    }
    assertThat(vectors).as(file).isNotEmpty();
    return vectors;
  }

  /** Returns the unpacked text of a file of vectors. Without the vectors, it skips the test. */
  public static String contents(String file) throws IOException {
    String directory = System.getProperty("flexipq.vectors", "");
    assumeTrue(!directory.isEmpty(), "no outside vectors: -Dflexipq.vectors is not set");
    try (InputStream in = Files.newInputStream(Path.of(directory, file))) {
      boolean packed = file.endsWith(".gz");
      return new String(
          (packed ? new java.util.zip.GZIPInputStream(in) : in).readAllBytes(), UTF_8);
    }
  }

  public boolean has(String name) {
    return fields.containsKey(name);
  }

  public String text(String name) {
    return requireNonNull(fields.get(name), name);
  }

  public byte[] bytes(String name) {
    return HexFormat.of().parseHex(text(name));
  }

  public long number(String name) {
    return Long.parseLong(text(name));
  }

  public int integer(String name) {
    return Integer.parseInt(text(name));
  }

  @Override
  public String toString() {
    return origin;
  }
}
