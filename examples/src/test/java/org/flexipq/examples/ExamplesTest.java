package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.testkit.Checkout;
import org.flexipq.testkit.Manual;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
  private static final Path SOURCES = Path.of("src/main/java/org/flexipq/examples");
  private static final Pattern QUOTE = Pattern.compile("(?s)// quote\n(.*?) *// end quote");
  private static final Pattern WHOLE_PROGRAM = Pattern.compile("(?s)^package .*?;\n\n(.*)");
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");

  /** Every class in the package is an example. */
  static List<Class<?>> examples() throws Exception {
    List<Class<?>> examples = new ArrayList<>();
    try (Stream<Path> sources = Files.list(SOURCES)) {
      for (Path source : sources.sorted().toList()) {
        String name = source.getFileName().toString().replace(".java", "");
        if (!name.equals("package-info")) {
          examples.add(Class.forName(ExamplesTest.class.getPackageName() + "." + name));
        }
      }
    }
    return examples;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void exampleRuns(Class<?> example) throws Exception {
    String out = Program.run(Program.java(List.of("-Dflexipq.state=memory"), example)).succeeded();

    assertThat(out).contains("valid: true").doesNotContain("false");
  }

  @Test
  void allJavaInTheDocsIsQuotedFromAnExample() throws IOException {
    try (Stream<Path> sources = Files.list(SOURCES)) {
      List<Path> examples = sources.toList();
      List<String> quotes = find(QUOTE, examples);
      quotes.addAll(find(WHOLE_PROGRAM, examples));

      assertThat(find(JAVA_BLOCK, Manual.pages(Checkout.root()))).isNotEmpty().isSubsetOf(quotes);
    }
  }

  private static List<String> find(Pattern pattern, List<Path> files) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path file : files) {
      pattern
          .matcher(Files.readString(file))
          .results()
          .forEach(match -> found.add(match.group(1).stripTrailing().stripIndent()));
    }
    return found;
  }
}
