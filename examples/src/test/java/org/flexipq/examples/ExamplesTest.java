package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  private static final Path SOURCES = Path.of("src/main/java/org/flexipq/examples");
  private static final Pattern QUOTE = Pattern.compile("(?s)// quote\n(.*?) *// end quote");
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");

  @ParameterizedTest
  @ValueSource(
      classes = {
        SignWithRegistry.class,
        SignWithJca.class,
        SignForABootRom.class,
        SignADigest.class,
        SignWithExternalMu.class,
        ShareASecret.class,
        SaveAKey.class,
        KeepASpare.class,
        KeepAJournal.class,
        CertificateAuthority.class,
        SignCms.class,
        RescueAKey.class,
        AddAnAlgorithm.class,
        EncryptWithRegistry.class,
        EncryptAFile.class,
        EncryptForSeveral.class,
        WrapAKey.class,
        AgreeOnAKey.class,
        LogIn.class,
        SignOnACard.class,
        ProveAPreimage.class
      })
  void exampleRuns(Class<?> example) throws Exception {
    String out = Program.run(Program.java(List.of("-Dflexipq.state=memory"), example)).succeeded();

    assertThat(out).contains("valid: true").doesNotContain("false");
  }

  @Test
  void allJavaInTheDocsIsQuotedFromAnExample() throws IOException {
    try (Stream<Path> sources = Files.list(SOURCES);
        Stream<Path> docs =
            Stream.concat(Stream.of(Path.of("../README.md")), Files.list(Path.of("../docs")))) {
      assertThat(find(JAVA_BLOCK, docs)).isNotEmpty().isSubsetOf(find(QUOTE, sources));
    }
  }

  private static List<String> find(Pattern pattern, Stream<Path> files) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path file : files.filter(each -> !each.toString().endsWith(".png")).toList()) {
      pattern
          .matcher(Files.readString(file))
          .results()
          .forEach(match -> found.add(match.group(1).stripTrailing().stripIndent()));
    }
    return found;
  }
}
