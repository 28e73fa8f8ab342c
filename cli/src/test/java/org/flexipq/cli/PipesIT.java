package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Decryption into a pipe, in both formats, and a password prompt between two pipes. */
@EnabledOnOs(OS.LINUX)
class PipesIT extends Workspace {
  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM", "X-Wing"})
  void pipeGetsAllOfThePlaintextOrNothing(String set) throws Exception {
    encrypt(set);
    Files.createDirectory(path("scratch"));

    shell("cat sealed | TMPDIR=scratch flexipq decrypt -k key -o - - | cmp file").succeeded();
    Program.Result cut = shell("flexipq decrypt -k key -o - <(head -c 299000 sealed)");

    assertThat(cut.status()).isEqualTo(1);
    assertThat(cut.out()).isEmpty();
    assertThat(path("scratch")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM", "X-Wing"})
  void streamReleasesAChunkBeforeTheNextArrivesAndNeedsNoCopy(String set) throws Exception {
    encrypt(set);
    // The input pauses within its second chunk until the first has come out, and then ends early.
    String script =
        """
        mkfifo released
        { head -c 70000 sealed; cat released; } |
          TMPDIR=missing flexipq decrypt -k key --stream -o - - |
          { head -c 65536 >first; : >released; cat; }
        """;

    Program.Result result = shell(script);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(path("first"))
        .hasBinaryContent(Samples.resized(Files.readAllBytes(path("file")), 65_536 - 300_000));
  }

  @Test
  void copyGoesToTmpdirUnlessTheJvmWasGivenADirectory() throws Exception {
    encrypt("X-Wing");

    Program.Result result = shell("TMPDIR=missing flexipq decrypt -k key -o - sealed");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("copying it to missing failed", "--stream");
    shell(
            "TMPDIR=missing JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=. flexipq decrypt -k key -o - sealed | cmp file")
        .succeeded();
  }

  @Test
  void dataLargerThanTheHeapGoesBothWays() throws Exception {
    keygen("X-Wing", "key");
    String script =
        """
        small() { "$JAVA" -Xmx16m -jar "$JAR" "$@"; }
        data() { head -c 40M /dev/zero; }
        data | small encrypt -k key.pub --armor -o - - | small decrypt -k key --stream -o - - | cmp - <(data)
        """;

    shell(script).succeeded();
  }

  @Test
  void promptUsesTheTerminalBetweenTwoPipesAndHidesThePassword() throws Exception {
    if (shell("command -v script").status() != 0) {
      Environment.skip("it needs the program script");
    }
    encrypt("X-Wing");
    Files.writeString(path("password"), "pässword\n");
    flexipq("passwd ./key --new-password-file ./password").succeeded();
    Files.writeString(
        path("session"),
        """
        stty -g >before
        cat sealed | "$JAVA" -jar "$JAR" decrypt -k key -o - - | cat >opened
        stty -g >after
        """);

    // Type only once the prompt is there, since the terminal shows all that comes earlier.
    shell(
            """
            { timeout 60 sh -c 'until grep -qs Password screen; do sleep 0.05; done'; cat password; } |
              script -qec 'bash session' /dev/null >screen
            """)
        .succeeded();

    assertThat(path("opened")).hasSameBinaryContentAs(path("file"));
    assertThat(path("screen")).content().contains("Password of key: ").doesNotContain("pässword");
    assertThat(path("after")).isNotEmptyFile().hasSameBinaryContentAs(path("before"));
  }

  private void encrypt(String set) throws Exception {
    keygen(set, "key");
    Files.write(path("file"), Samples.bytes(300_000, 1));
    flexipq("encrypt -k ./key.pub -o ./sealed ./file").succeeded();
  }
}
