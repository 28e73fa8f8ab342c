package org.flexipq.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flexipq.testkit.Checkout;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The launcher for Unix, and the scripts that start programs from a checkout. */
class LauncherIT extends Installation {
  /** Stands in for a JVM that cannot make an archive of classes. It records its arguments. */
  private static final String FAKE_JAVA =
      """
      mkdir -p fake/bin
      printf '#!/bin/sh\\necho "$*" >>"%s/calls"\\n' "$PWD" >fake/bin/java
      chmod +x fake/bin/java
      export JAVA_HOME=$PWD/fake XDG_CACHE_HOME=$PWD/cache
      """;

  /** JDK 17 shares no class of a jar whose path has a blank, so this test has a plain copy. */
  @Test
  void linkToTheLauncherStartsFromTheArchiveOfClasses() throws Exception {
    Program.Result run =
        shell(
            """
            cp -R "$INSTALLED" plain && ln -s plain/bin/flexipq link
            export XDG_CACHE_HOME=$PWD/cache
            FLEXIPQ_OPTS=-Xlog:class+load:file=loaded ./link --version
            """);

    assertThat(run.succeeded())
        .isEqualTo("flexipq " + System.getProperty("flexipq.version") + "\n");
    assertThat(run.err()).isEmpty();
    assertThat(Files.readAllLines(directory.resolve("loaded")))
        .filteredOn(line -> line.contains(" org.flexipq.cli.Main source:"))
        .singleElement()
        .asString()
        .endsWith("shared objects file");
    assertThat(directory.resolve("counters")).doesNotExist();
  }

  @Test
  void damagedArchiveOfClassesChangesNoOutput() throws Exception {
    Program.Result run =
        shell(
            """
            flexipq list x-wing >before
            cp -R "$HOME/.cache" cache
            archive=$(echo cache/flexipq/*.jsa)
            head -c 100000 "$archive" >cut && mv -f cut "$archive"
            XDG_CACHE_HOME=$PWD/cache flexipq list x-wing | cmp - before
            """);

    assertThat(run).isEqualTo(new Program.Result(0, "", ""));
  }

  @Test
  void archiveIsTriedOnceForEachContentOfTheJar() throws Exception {
    String script =
        """
        export FLEXIPQ_JAR=$PWD/jar
        for content in 1 1 2; do
          echo $content >jar && touch -t 202601010000 jar && flexipq list
          grep -c Rehearsal calls
        done
        """;

    assertThat(shell(FAKE_JAVA + script).succeeded().lines()).containsExactly("1", "1", "2");
    assertThat(Files.readAllLines(directory.resolve("calls")))
        .filteredOn(call -> call.endsWith(" list"))
        .hasSize(3)
        .noneMatch(call -> call.contains("SharedArchiveFile"));
  }

  @Test
  void optimisingCompilerIsOffOnlyForVerifyingSmallFiles() throws Exception {
    String script =
        """
        export FLEXIPQ_CDS=off
        echo small >small; head -c 2000000 /dev/zero >large; mkfifo pipe
        for file in small large pipe -; do flexipq verify -k small $file; done
        flexipq sign -k small small
        """;

    shell(FAKE_JAVA + script).succeeded();

    assertThat(Files.readAllLines(directory.resolve("calls")))
        .filteredOn(call -> !call.contains("--dry-run"))
        .map(call -> call.contains("TieredStopAtLevel"))
        .containsExactly(true, false, false, false, false);
  }

  @Test
  void commandRunsWithoutACache() throws Exception {
    String script =
        """
        FLEXIPQ_CDS=off flexipq list
        XDG_CACHE_HOME=/dev/null/cache flexipq list
        env -u HOME -u XDG_CACHE_HOME flexipq list
        grep -c ' list$' calls
        """;

    assertThat(shell(FAKE_JAVA + script).succeeded().strip()).isEqualTo("3");
    assertThat(directory.resolve("cache")).doesNotExist();
    assertThat(directory.resolve("calls")).content().doesNotContain("Rehearsal");
  }

  @Test
  void cacheOfAnotherUserIsIgnored() throws Exception {
    if (!System.getProperty("user.name").equals("root")) {
      Environment.skip("only root can give a directory away");
    }

    shell(FAKE_JAVA + "mkdir -p cache/flexipq; chown 4711 cache/flexipq; flexipq list").succeeded();

    assertThat(directory.resolve("cache/flexipq")).isEmptyDirectory();
  }

  @Test
  void missingOrUnfitJavaIsNotMistakenForABadSignature() throws Exception {
    Program.Result missing = shell("JAVA_HOME=$PWD flexipq list");

    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("there is no java").hasLineCount(1);
    String unfit = FAKE_JAVA + "echo 'echo too old; exit 1' >>fake/bin/java\n";
    for (String cache : List.of("", "FLEXIPQ_CDS=off ")) {
      Program.Result result = shell(unfit + cache + "flexipq list");
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("needs Java 17 or later: too old").hasLineCount(1);
    }
    Program.Result badOption = shell("FLEXIPQ_OPTS=-Xmx8gb flexipq list");
    assertThat(badOption.status()).isEqualTo(2);
    assertThat(badOption.err()).contains("-Xmx8gb").hasLineCount(1);
  }

  @Test
  void usersVariablesReachTheCommandUnchanged() throws Exception {
    String script =
        """
        echo 'env >environment' >>fake/bin/java
        export {archive,cache,checksum,jar,java,script,terminal,word}=secret
        flexipq verify
        grep -c =secret environment
        """;

    assertThat(shell(FAKE_JAVA + script).succeeded().strip()).isEqualTo("8");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void interruptingTheFirstRunEndsTheCommand() throws Exception {
    // Like Ctrl-C, the stand-in signals its whole process group, which setsid makes for it.
    String script =
        """
        echo 'case "$*" in *Rehearsal*) kill -INT 0 ;; esac' >>fake/bin/java
        for shell in sh 'bash --posix'; do
          setsid -fw env --default-signal=INT $shell "$INSTALLED/bin/flexipq" sign || true
        done
        """;

    shell(FAKE_JAVA + script).succeeded();

    assertThat(Files.readAllLines(directory.resolve("calls")))
        .hasSize(2)
        .allMatch(call -> call.contains("Rehearsal"));
    assertThat(directory.resolve("cache/flexipq")).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void closedStandardInputIsStillRefused() throws Exception {
    assertThat(shell("flexipq inspect - <&-").err()).contains("standard input is closed");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void progressShowsIfStandardErrorIsATerminalWhateverTheOtherStreamsAre() throws Exception {
    if (shell("command -v script").status() != 0) {
      Environment.skip("it needs the program script");
    }
    // Opening the pipe waits for the command. Its data then comes after the bar's delay.
    String slowly =
        """
        (exec >slow; sleep 1.2; echo data; sleep 0.4) &
        script -qec 'flexipq encrypt -k key.pub -o - slow %s </dev/null >/dev/null' /dev/null
        """;
    shell("mkfifo slow; flexipq keygen -a ML-KEM -o key").succeeded();

    assertThat(shell(slowly.formatted("")).succeeded()).contains("encrypt");
    assertThat(shell(slowly.formatted("--quiet")).succeeded()).isEmpty();
    assertThat(shell(slowly.formatted("2>errors")).succeeded()).isEmpty();
    assertThat(directory.resolve("errors")).isEmptyFile();
  }

  @Test
  void checkoutsScriptBuildsAJarThatIsMissingOrOlderThanItsSources() throws Exception {
    Files.copy(Checkout.root().resolve("flexipq"), directory.resolve("flexipq"));
    String script =
        """
        for module in flexiapi provider-core jca-bridge age cli; do
          mkdir -p $module/src/main $module/src/test && touch pom.xml $module/pom.xml
        done
        mkdir -p distribution/src cli/target
        cp -R "$INSTALLED/bin" distribution/src/bin
        printf '#!/bin/sh\\ntouch cli/target/flexipq.jar\\n' >fake/bin/mvn
        chmod +x fake/bin/mvn flexipq
        export PATH=$PWD/fake/bin:$PATH
        after() {
          find . -exec touch -h -t 202601010000 {} +
          "$@"
          echo "$(./flexipq list 2>&1)"
        }
        after true
        after true
        after touch provider-core/src/test/Test.java
        after touch provider-core/src/main/Source.java
        after rm provider-core/src/main/Source.java
        after touch cli/pom.xml
        """;

    String again = "flexipq: the jar is older than its sources, so it is built again";
    assertThat(shell(FAKE_JAVA + script).succeeded().lines())
        .containsExactly("flexipq: building on first use", "", "", again, again, again);
  }

  @Test
  void benchmarksGiveHelpBeforeTheyAreBuilt() throws Exception {
    Path run = Files.copy(Checkout.root().resolve("benchmarks/run"), directory.resolve("run"));

    assertThat(shell("sh '" + run + "' --help").succeeded()).startsWith("Usage: benchmarks/run");
  }
}
