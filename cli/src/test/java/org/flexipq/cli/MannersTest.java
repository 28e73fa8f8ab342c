package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.util.List;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Help, {@code list}, suggestions and {@code --quiet}. */
class MannersTest extends Workspace {
  private static final Program.Result SILENT_SUCCESS = new Program.Result(0, "", "");

  @Test
  void bareCommandPrintsHelpAndStillFails() {
    Program.Result bare = flexipq("");

    assertThat(bare.out()).isEqualTo(flexipq("--help").succeeded());
    assertThat(bare.status()).isEqualTo(2);
  }

  @Test
  void helpVerbPrintsWhatTheHelpOptionDoes() {
    assertThat(flexipq("help").succeeded()).isEqualTo(flexipq("--help").succeeded());
    for (String verb : Main.commandLine().getSubcommands().keySet()) {
      assertThat(flexipq("help " + verb).succeeded())
          .isEqualTo(flexipq(verb + " --help").succeeded());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sing -k key file                     | no verb sing. Did you mean sign?
      help verfy                           | no verb verfy. Did you mean verify?
      dec                                  | Did you mean decrypt?
      checkproof                           | Did you mean check-proof?
      frobnicate                           | no verb frobnicate (see
      keygen -o ./key -a mldsa-65          | Did you mean ML-DSA-65?
      keygen -o ./key -a ML-KEM-786        | Did you mean ML-KEM-768?
      keygen -o ./key -a XMSS-SHA2-10-256  | Did you mean XMSS-SHA2_10_256?
      keygen -o ./key -a xmss-mt           | Did you mean XMSSMT?
      keygen -o ./key -a RSA-2048          | named RSA-2048 (see
      inspect ./file -a SLH-DSA-SHA2-128   | Did you mean SLH-DSA-SHA2-128s or SLH-DSA-SHA2-128f
      list standrad                        | Did you mean standard?
      inspect ./file -a XMSS^MT            | Did you mean XMSSMT-SHA2_20/2_256 or
      list xwign                           | Did you mean X-Wing?
      """)
  void mistypedNameGetsASuggestionIfOneIsNear(String line, String cause) {
    assertFails(line, 2, cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      keygen -a XMSS --ouput=hunter2                        | --ouput (see
      keygen --password-env A --pkcs12 hunter2              | --pkcs12 (see
      sign --password hunter2                               | --password. A password is never
      inspect ./key hunter2 --password-file ./p --x=hunter2 | --x (see
      sign -k ./key --password123456 ./file                 | --password. A password is never
      --pin=hunter2 sign                                    | --pin (see
      """)
  void unknownOptionIsNamedWhateverElseIsWrong(String line, String option) {
    assertFails(line, 2, "there is no option " + option);

    assertThat(flexipq(line).err()).doesNotContain("hunter2");
  }

  @Test
  void multiTreeXmssIsUnderstoodWithItsCaret() {
    keygen("XMSS^MT-SHA2_20/4_256", "key");
    flexipq("export ./key --form raw -o ./raw").succeeded();

    assertThat(flexipq("inspect ./raw -a xmss^mt-sha2_20/4_256").succeeded())
        .contains("XMSSMT-SHA2_20/4_256");
    assertThat(listed("XMSS^MT", "algorithm")).containsOnly("XMSSMT");
  }

  @Test
  void listStartsWithTheStandards() {
    assertThat(listed("-", "status")).startsWith("standard");
    assertThat(listed("-", "status").stream().dropWhile("standard"::equals))
        .isNotEmpty()
        .doesNotContain("standard");
  }

  @Test
  void listFiltersByNamePurposeOrStatus() {
    assertThat(listed("kem-", "set")).containsExactly("ML-KEM-768", "ML-KEM-512", "ML-KEM-1024");
    assertThat(listed("MLKEM768-X25519", "set")).containsExactly("X-Wing");
    assertThat(listed("encrypt", "algorithm"))
        .containsOnly("ML-KEM", "X-Wing", "NTRUSVES", "McElieceKobaraImai", "McEliece");
    assertThat(listed("Legacy", "status")).containsOnly("legacy");
  }

  @ParameterizedTest
  @CsvSource({
    "ML-DSA-44, signing +any",
    "XMSS-SHA2_16_256, signing +65536",
    "XMSSMT-SHA2_60/3_256, signing +2\\^60",
    "Stern-L3, 'signing, login +any'",
    "X-Wing, encryption +-",
    "NewHope-1024, key exchange +-"
  })
  void listTellsThePurposeAndTheNumberOfSignatures(String set, String cells) {
    assertThat(flexipq("list " + set).succeeded().lines().toList().get(1))
        .containsPattern(set + " +\\d+ +\\d+ +" + cells + " ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"XMSS-SHA2_10_256", "LMS-SHA256_M32-H5W1", "CMSS-SHA256-w2-2x10"})
  void listedNumberOfSignaturesIsThatOfANewKey(String set) throws Exception {
    keygen(set, "key");

    assertThat(listed(set, "signatures")).containsExactly("" + key("key").signaturesLeft());
  }

  @Test
  void quietLeavesOnlyResultsWarningsAndErrors() throws Exception {
    assertThat(flexipq("keygen --quiet -a " + SMALL + " -o ./key")).isEqualTo(SILENT_SUCCESS);
    assertThat(flexipq("sign --quiet -k ./key ./file")).isEqualTo(SILENT_SUCCESS);
    assertThat(flexipq("--quiet verify -k ./key.pub ./file")).isEqualTo(SILENT_SUCCESS);

    assertThat(flexipq("verify --quiet --json -k ./key.pub ./file").succeeded()).contains("valid");
    assertThat(flexipq("keygen --quiet -a ees401ep1 -o ./weak").err()).contains("warning");
    Files.writeString(path("file"), "other");
    assertFails("verify --quiet -k ./key.pub ./file", 1, "BAD");
  }

  private List<String> listed(String word, String field) {
    return JsonParser.parseString(flexipq("list --json " + word).succeeded())
        .getAsJsonArray()
        .asList()
        .stream()
        .map(set -> set.getAsJsonObject().get(field).getAsString())
        .toList();
  }
}
