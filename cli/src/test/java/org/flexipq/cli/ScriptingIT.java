package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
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
  void pipeGetsAllOfThePlaintextOrNothing() throws Exception {
    keygen("NTRUSVES", "key");
    Files.write(path("file"), Samples.bytes(300_000, 1));

    shell(
            "flexipq encrypt -k key.pub -o - - <file | tee sealed | flexipq decrypt -k key -o - - | cmp file")
        .succeeded();
    Program.Result cut = shell("head -c 299000 sealed | flexipq decrypt -k key -o - -");

    assertThat(cut.status()).isEqualTo(1);
    assertThat(cut.out()).isEmpty();
  }

  @Test
  void closedPipeIsAFailure() throws Exception {
    keygen("NTRUSVES", "key");
    Files.write(path("file"), new byte[1 << 21]);

    Program.Result result = shell("flexipq encrypt -k key.pub -o - file | true");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("cannot write standard output");
    assertThat(shell("flexipq inspect --json key.pub 1<file").status()).isEqualTo(2);
  }

  @Test
  void shellCompletesVerbsAndSets() throws Exception {
    String complete =
        """
        source <(flexipq completion)
        try() { COMP_WORDS=(flexipq "$@") COMP_CWORD=$# COMP_LINE="flexipq $*"; _complete_flexipq; echo "${COMPREPLY[@]}"; }
        try keyg
        try keygen -a SPHINCS256-BL
        """;

    assertThat(shell(complete).out().lines().map(String::strip))
        .containsExactly("keygen", "SPHINCS256-BLAKE");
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
                 "caveat": "", "publicKeySize": 68, "outputSize": 2500, "default": true}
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
