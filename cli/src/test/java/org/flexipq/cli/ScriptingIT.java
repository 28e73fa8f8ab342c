package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The command in a shell's pipes, and its JSON. */
@DisabledOnOs(OS.WINDOWS)
class ScriptingIT extends Workspace {
  @Test
  void messageAndSignatureGoThroughPipes() throws Exception {
    keygen(SMALL, "key");

    assertThat(
            shell("cat file | flexipq sign -k key - | flexipq verify -k key.pub -s - file")
                .succeeded())
        .isEqualTo("file: OK\n");
    flexipq("sign -k ./key -o ./other ./file").succeeded();
    shell("flexipq verify -k key.pub -s other - <file").succeeded();
    assertThat(shell("flexipq export - -o - <key").succeeded())
        .isEqualTo(Files.readString(path("key.pub")));
  }

  @Test
  void mistakesWithStreamsAndNamesSpendNoIndex() throws Exception {
    keygen(SMALL, "key");

    assertFails("sign -k ./key -o ./file ./file", 2, "exists");
    assertFails("sign -k ./key -o ./other ./file ./key.pub", 2, "one FILE only");
    assertFails("sign -k ./key - ./file", 2, "one FILE only");
    assertFails("sign -k - ./file", 2, "must be in a file");
    assertFails("verify -k ./key.pub -", 2, "--signature");
    assertFails("keygen -a " + SMALL + " -o -", 2, "needs a file's name");
    assertThat(key("key").signaturesLeft()).isEqualTo(8);
  }

  @Test
  void closedPipeIsASilentFailure() throws Exception {
    keygen("NTRUSVES", "key");
    Files.write(path("file"), new byte[1 << 21]);

    for (String line : List.of("encrypt -k key.pub -o - file", "list --json")) {
      assertThat(shell("flexipq " + line + " | true")).isEqualTo(new Program.Result(2, "", ""));
    }
  }

  @Test
  void otherFailureToPrintIsNamed() throws Exception {
    keygen(SMALL, "key");

    for (String line : List.of("inspect --json key.pub", "sign -k key -o - file")) {
      Program.Result result = shell("flexipq " + line + " 1<file");
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("cannot write standard output").hasLineCount(1);
    }
  }

  @Test
  void oneStreamNeverServesTwoInputs() throws Exception {
    Files.writeString(path("password"), "secret\n");
    keygen(SMALL, "key");
    protectCheaply("key", "secret");
    keygen(SMALL, "plain");

    for (String script :
        List.of(
            "cat password file | flexipq sign -k key --password-file /dev/stdin -",
            "cat password file | flexipq sign -k key --password-file - /dev/fd/0 -o -",
            "ln -s /dev/stdin in; cat password file | flexipq sign -k key --password-file in -",
            "cat plain file | flexipq sign -k /dev/stdin -",
            "flexipq sign -k key --password-file /dev/stdin - <password",
            "mkfifo pipe; flexipq sign -k key --password-file pipe ./pipe")) {
      Program.Result result = shell(script);

      assertThat(result.err()).as(script).contains("is given for two inputs");
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.out()).isEmpty();
    }
    shell("cat password | flexipq sign -k key --password-file /dev/stdin file").succeeded();
    shell("cat file | flexipq sign -k key --password-file <(cat password) -o new -").succeeded();
    flexipq("verify -k ./key.pub -s ./new ./file").succeeded();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void closedStandardInputIsNotSigned() throws Exception {
    keygen(SMALL, "key");

    assertThat(shell("flexipq sign -k key -o new - <&-").err()).contains("input is closed");

    assertThat(key("key").signaturesLeft()).isEqualTo(8);
  }

  @Test
  void loggedWarningIsOneLineWithoutEscapeSequences() throws Exception {
    keygen(SMALL, "key");
    Path counter = path("state").resolve(key("key").fingerprint() + ".state");
    Files.write(counter, Samples.flipped(Files.readAllBytes(counter), 30));

    Program.Result result =
        shell(
            "export FLEXIPQ_STATE=$'\\e[2Ja\\nb'; mv state \"$FLEXIPQ_STATE\"; flexipq sign -k key file");

    assertThat(result.err()).startsWith("flexipq: warning: ").contains("?[2Ja?b").hasLineCount(1);
  }

  @Test
  void listAndInspectGiveTypedJson() {
    keygen(SMALL, "key");
    keygen("NTRUSVES", "ntru");
    flexipq("sign -k ./key ./file").succeeded();
    flexipq("encrypt -k ./ntru.pub -o ./sealed ./file").succeeded();

    assertThat(JsonParser.parseString(flexipq("list --json").succeeded()).getAsJsonArray())
        .contains(
            JsonParser.parseString(
                """
                {"algorithm": "XMSS", "set": "XMSS-SHA2_10_256", "status": "standard", "bits": 256,
                 "caveat": "", "publicKeySize": 68, "outputSize": 2500, "default": true,
                 "purpose": "signing", "signatures": 1024}
                """));
    assertThat(inspect("key").toString())
        .contains("\"type\":\"private key\"", "\"set\":\"" + SMALL, "\"store\":")
        .contains("\"firstIndex\":0,\"endIndex\":8", "\"signaturesLeft\":7,\"nextIndex\":1");
    assertThat(inspect("sealed").keySet()).containsExactly("type", "version", "set", "fingerprint");
    assertThat(inspect("sealed").get("fingerprint"))
        .isEqualTo(inspect("ntru.pub").get("fingerprint"));
  }

  private JsonObject inspect(String name) {
    return JsonParser.parseString(flexipq("inspect --json ./" + name).succeeded())
        .getAsJsonObject();
  }
}
