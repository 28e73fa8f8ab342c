package org.flexipq.testkit;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages in {@code docs}, for the tests that run or check them. */
public final class Manual {
  private Manual() {}

  /** Returns all pages under a top directory: that of the checkout, or of a distribution. */
  public static List<Path> pages(Path root) throws IOException {
    try (Stream<Path> top = Files.list(root);
        Stream<Path> docs = Files.walk(root.resolve("docs"))) {
      return Stream.concat(top, docs).filter(file -> file.toString().endsWith(".md")).toList();
    }
  }

  /** Returns the text of a guide, such as "firmware". */
  public static String guide(String name) throws IOException {
    return Files.readString(Checkout.root().resolve("docs/guides/" + name + ".md"));
  }

  /** Returns the code blocks of one language in a page, joined. */
  public static String blocks(String markdown, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(markdown)
        .results()
        .map(block -> block.group(1))
        .collect(joining());
  }
}
