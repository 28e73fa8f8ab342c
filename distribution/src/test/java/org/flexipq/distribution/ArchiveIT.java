package org.flexipq.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.flexipq.testkit.Checkout;
import org.flexipq.testkit.Manual;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the archive holds, and what a user does with it. */
class ArchiveIT extends Installation {
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  @Test
  void commandSignsVerifiesEncryptsAndProves() throws Exception {
    Program.Result run =
        shell(
            """
            printf abc >file
            flexipq keygen --quiet -a ML-DSA -o signer
            flexipq sign --quiet -k signer file
            flexipq verify -k signer.pub file
            flexipq keygen --quiet -a X-Wing -o reader
            flexipq encrypt -k reader.pub -o - file | flexipq decrypt -k reader -o - - | cmp - file
            digest=$(flexipq prove --quiet --circuit sha256:3 --secret file -o proof | cut -d' ' -f2)
            flexipq check-proof --circuit sha256:3 --output "$digest" - <proof
            echo "${digest:0:8}"
            echo d >>file
            flexipq verify -k signer.pub file 2>/dev/null || echo "status $?"
            """);

    assertThat(run).isEqualTo(new Program.Result(0, "file: OK\n-: OK\nba7816bf\nstatus 1\n", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "choosing, ML-DSA-65",
    "signing, ': OK'",
    "encrypting, wrote",
    "stateful-key, ': OK'",
    "proofs, ': OK'",
    "own-algorithm, 9595c9df90075148"
  })
  void guideWorksToItsEnd(String guide, String printed) throws Exception {
    assertThat(shell(Manual.blocks(Manual.guide(guide), "sh")).succeeded()).contains(printed);
  }

  /** The guide's first step is this very build, so a stand-in for Maven copies its result. */
  @Test
  void guideToInstallingWorksToItsEnd() throws Exception {
    String start =
        """
        mvn() { mkdir -p distribution/target && cp '%s.tar.gz' distribution/target; }
        PATH=${PATH#*:}
        """
            .formatted(ARCHIVE);

    assertThat(shell(start + Manual.blocks(Manual.guide("install"), "sh")).succeeded().lines())
        .containsExactly("flexipq " + System.getProperty("flexipq.version"), "valid: true");
  }

  @Test
  void zipHasTheSameFilesAndTheLauncherForWindows() throws Exception {
    shell("jar xf '" + ARCHIVE + ".zip'; diff -r flexipq-* \"$INSTALLED\"").succeeded();

    assertThat(Files.readString(installed.resolve("bin/flexipq.cmd")))
        .contains("lib\\flexipq.jar")
        .doesNotContainPattern("[^\r]\n");
  }

  @Test
  void manPagesHaveEveryPromisedOption() throws IOException {
    for (String line : Files.readAllLines(Checkout.root().resolve("config/promises/command.txt"))) {
      String[] words = line.replace(" (required)", "").split(" ");
      String page =
          Files.readString(installed.resolve("share/man/man1/flexipq-" + words[0] + ".1"));
      assertThat(page.replace("\\-", "-")).contains(words[words.length - 1]);
    }
    assertThat(installed.resolve("share/man/man1/flexipq.1")).content().contains("EXIT STATUS");
  }

  @Test
  void completionFilesAreWhatTheCommandPrints() throws Exception {
    String script = shell("flexipq completion").succeeded();

    assertThat(installed.resolve("share/bash-completion/completions/flexipq")).hasContent(script);
    assertThat(installed.resolve("share/zsh/site-functions/_flexipq")).hasContent(script);
  }

  @Test
  void licenceIsOursAndEveryOtherLibraryHasItsNotice() throws IOException {
    String licence = Files.readString(Checkout.root().resolve("LICENSE"));
    String notices = Files.readString(installed.resolve("THIRD-PARTY-NOTICES"));
    List<String> credited =
        Pattern.compile("Package: (.*)")
            .matcher(notices)
            .results()
            .map(match -> match.group(1).replace('.', '/') + "/")
            .toList();

    assertThat(installed.resolve("LICENSE")).hasContent(licence);
    try (ZipFile jar = new ZipFile(installed.resolve("lib/flexipq.jar").toFile())) {
      assertThat(jar.getInputStream(jar.getEntry("META-INF/LICENSE")))
          .asString(UTF_8)
          .isEqualTo(licence);
      assertThat(jar.getEntry("META-INF/THIRD-PARTY-NOTICES")).isNotNull();
      assertThat(jar.stream().map(ZipEntry::getName))
          .filteredOn(name -> name.endsWith(".class") && !name.matches("org/flexipq/(?!shaded).*"))
          .isNotEmpty()
          .allMatch(name -> credited.stream().anyMatch(name::contains));
    }
  }

  @Test
  void everyLinkInTheManualLeadsToAFileAndAHeading() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : Manual.pages(installed)) {
      for (Matcher link = LINK.matcher(proseOf(page)); link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || !link.group(2).isEmpty() && !anchorsOf(target).contains(link.group(2))) {
          broken.add(installed.relativize(page) + ": " + link.group());
        }
      }
    }

    assertThat(Manual.pages(installed)).hasSameSizeAs(Manual.pages(Checkout.root()));
    assertThat(broken).isEmpty();
  }

  /** Returns the names that GitHub gives to a page's headings. */
  private static List<String> anchorsOf(Path page) throws IOException {
    return proseOf(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\w -]", ""))
        .map(heading -> heading.strip().replace(' ', '-'))
        .toList();
  }

  private static String proseOf(Path page) throws IOException {
    return Files.readString(page).replaceAll("(?s)```.*?```", "");
  }
}
