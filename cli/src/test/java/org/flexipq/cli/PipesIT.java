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
        data() { head -c 20M /dev/zero; }
        data | small encrypt -k key.pub --armor -o - - | small decrypt -k key --stream -o - - | cmp - <(data)
        """;

    shell(script).succeeded();
  }

  @Test
  void largeFileIsInspectedInASmallHeap() throws Exception {
    keygen("X-Wing", "key");
    Files.write(path("file"), new byte[17 << 20]);
    flexipq("encrypt -k ./key.pub -o ./sealed ./file").succeeded();

    assertThat(shell("\"$JAVA\" -Xmx64m -jar \"$JAR\" inspect sealed").succeeded())
        .contains("age file");
  }

  @Test
  void onePipedPasswordOpensSeveralKeys() throws Exception {
    encrypt("X-Wing");
    keygen("ML-KEM", "other");
    protect("key", "other");

    shell("flexipq decrypt -k other -k key --password-file <(cat password) -o - sealed | cmp file")
        .succeeded();
  }

  @Test
  void commandsOfAPipelineAskInTurnOnTheTerminalAndHideThePassword() throws Exception {
    encrypt("X-Wing");
    keygen("ML-DSA", "signer");
    protect("key", "signer");

    String screen =
        onATerminal(
            "cat sealed | flexipq decrypt -k key -o - - | flexipq sign -k signer - >file.sig",
            // The pause lets the second command reach its prompt, and wait there.
            "prompts 1; sleep 1; cat password; prompts 2; cat password");

    assertThat(screen)
        .contains("Password of key: \r\n", "Password of signer: \r\n")
        .doesNotContain("pässword");
    flexipq("verify -k ./signer.pub ./file").succeeded();
  }

  @Test
  void promptThatIsAbandonedLeavesTheTerminalAsItWas() throws Exception {
    keygen("X-Wing", "key");
    protect("key");

    String screen =
        onATerminal(
            "trap : INT; flexipq inspect key | cat; flexipq inspect key | cat",
            "prompts 1; printf '\\004'; prompts 2; printf '\\003'");

    assertThat(screen).contains("key needs a password: none was typed");
  }

  /**
   * Runs commands on a terminal of their own, checks that they leave its settings alone, and
   * returns what it showed. In {@code typing}, "prompts N" waits until there have been N prompts.
   */
  private String onATerminal(String commands, String typing) throws Exception {
    if (shell("command -v script").status() != 0) {
      Environment.skip("it needs the program script");
    }
    Files.writeString(path("session"), "stty -g >before; " + commands + "; stty -g >after");
    String script =
        """
        export -f flexipq
        await() { timeout 60 sh -c "until $1; do sleep 0.05; done" 2>/dev/null; }
        prompts() { await "[ \\$(grep -o 'Password of' screen | wc -l) -ge $1 ]"; }
        { %s; await '[ -s after ]'; } |
          SHELL=$BASH LC_ALL=C.UTF-8 timeout 120 script -qec 'exec bash session' /dev/null >screen
        """;

    shell(script.formatted(typing)).succeeded();

    assertThat(path("after")).isNotEmptyFile().hasSameBinaryContentAs(path("before"));
    return Files.readString(path("screen"));
  }

  private void protect(String... keys) throws Exception {
    Files.writeString(path("password"), "pässword\n");
    for (String key : keys) {
      protectCheaply(key, "pässword");
    }
  }

  private void encrypt(String set) throws Exception {
    keygen(set, "key");
    Files.write(path("file"), Samples.bytes(300_000, 1));
    flexipq("encrypt -k ./key.pub -o ./sealed ./file").succeeded();
  }
}
