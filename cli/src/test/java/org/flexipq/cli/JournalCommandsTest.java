package org.flexipq.cli;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The verbs that write the journal, show it, and tell a signature's index. */
class JournalCommandsTest extends Workspace {
  /** What sha256sum prints for the text "firmware". */
  private static final String SHA256 =
      "c3bf47ea1f4a4a605470313cacb3a44f4a461f68c6faeab07e737610cb5ac835";

  private String fingerprint;

  @BeforeEach
  void makeKey() throws Exception {
    keygen(SMALL, "key");
    fingerprint = key("key").fingerprint();
    Files.writeString(path("other"), "another image");
  }

  @Test
  void logListsSignaturesMovesAndIndicesWithNoEntry() {
    flexipq("adopt ./key --next-index 2").succeeded();
    flexipq("sign -k ./key ./file").succeeded();
    flexipq("move ./key --to ./away").succeeded();

    assertThat(flexipq("log").succeeded())
        .isEqualTo(flexipq("log " + fingerprint.toUpperCase(Locale.ROOT)).succeeded())
        .containsSubsequence(
            "key " + fingerprint,
            "index 2  sha256 " + SHA256 + "  file",
            "indices 3 to 7 moved to away",
            "spent with no entry, and may have signed: indices 0 to 1");
    List<JsonObject> log = objects(flexipq("log ./key.pub --json").succeeded());
    assertThat(log)
        .extracting(object -> object.get("type").getAsString())
        .containsExactly("signature", "move", "spent without entry");
    assertThat(log.get(0).keySet())
        .containsExactly("type", "fingerprint", "time", "host", "user", "index", "sha256", "file");
    assertThat(log.get(1).get("indices")).hasToString("[{\"firstIndex\":3,\"endIndex\":8}]");
    assertThat(log.get(2).get("endIndex").getAsInt()).isEqualTo(2);
  }

  @Test
  void pastedIdentityIsNotRepeatedInJson() {
    String out = flexipq("verify --json -k ./key.pub AGE-SECRET-KEY-1QQQQQQQQQQQQ").out();

    assertThat(out).contains("AGE-SECRET-KEY-***").doesNotContain("QQQ");
  }

  @Test
  void shortFingerprintIsRefusedWithItsCause() {
    assertFails("status " + fingerprint.substring(0, 16), 2, "a fingerprint has 64 digits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\"\\'\n#9\t\u001b[2J\u007f%41", "age-plugin-x-1234567890.bin"})
  void fileNameStaysTextInEachOutput(String name) throws Exception {
    Files.move(path("file"), path(name));

    String signed = flexipq("sign --json -k ./key ./" + name).succeeded();
    String verified = flexipq("verify --json -k ./key.pub ./" + name).succeeded();

    for (String json : List.of(signed, verified, flexipq("log --json").succeeded())) {
      JsonObject object = objects(json).get(0);
      assertThat(object.get("file").getAsString()).isEqualTo(name);
      assertThat(object.get("index").getAsInt()).isZero();
      assertThat(object.get("fingerprint").getAsString()).isEqualTo(fingerprint);
    }
    assertThat(flexipq("log").succeeded())
        .hasLineCount(2)
        .contains(name.replaceAll("\\p{Cntrl}", "?"));
  }

  @Test
  void jsonGivesAnIndexOnlyForAValidStatefulSignature() throws Exception {
    flexipq("sign -k ./key ./file ./other").succeeded();
    Files.writeString(path("file"), "changed");
    keygen("ML-DSA-44", "stateless");

    Program.Result result = flexipq("verify --json -k ./key.pub ./file ./other ./absent");

    assertThat(result.status()).isEqualTo(2);
    assertThat(objects(result.out()))
        .extracting(
            object -> object.get("valid") + " " + object.get("index") + " " + object.has("error"))
        .containsExactly("false null false", "true 1 false", "false null true");
    assertThat(objects(flexipq("sign --json -k ./stateless ./file").succeeded()).get(0).keySet())
        .containsExactly("file", "signature", "fingerprint");
    assertFails("status ./stateless.pub", 2, "not a key of a scheme that has a counter");
  }

  @Test
  void statusFailsBelowAThreshold() {
    keygen(SMALL, "second");
    flexipq("sign -k ./key ./file").succeeded();

    assertThat(flexipq("status --fail-below 7").succeeded()).hasLineCount(3).contains("1 to 7");
    assertFails("status --fail-below 8", 1, fingerprint + " has fewer than 8");
    flexipq("status ./second.pub --fail-below 8").succeeded();
    JsonObject status = objects(flexipq("status ./key.pub --json").succeeded()).get(0);
    assertThat(status.keySet())
        .containsExactly("key", "fingerprint", "store", "signaturesLeft", "spent", "free");
    assertThat(status.get("signaturesLeft").getAsInt()).isEqualTo(7);
  }

  @Test
  void lookingWritesNothing() throws Exception {
    flexipq("sign -k ./key ./file").succeeded();
    Files.delete(inStore(".lock"));

    flexipq("status").succeeded();
    flexipq("log").succeeded();

    assertThat(inStore(".lock")).doesNotExist();
    try (SystemProperty elsewhere = new SystemProperty("flexipq.state", path("absent"))) {
      Program.Result empty = flexipq("status --json");
      assertThat(objects(empty.succeeded())).isEmpty();
      assertThat(empty.err()).contains("there is no counter in absent");
      assertFails("status ./key.pub", 2, "has no counter in absent");
      assertFails("log ./key.pub", 2, "has no counter in absent");
    }
    assertThat(path("absent")).doesNotExist();
  }

  @Test
  void restoredCounterStopsSigningUntilItIsAdoptedPastTheSignatures() throws Exception {
    Files.copy(inStore(".state"), path("backup"));
    flexipq("sign -k ./key ./file ./other").succeeded();
    Files.copy(path("backup"), inStore(".state"), REPLACE_EXISTING);

    assertFails("sign -k ./key -o ./new.sig ./file", 2, "has gone back");
    assertFails("status", 2, "has gone back");
    assertThat(flexipq("inspect ./key").err()).contains("has gone back");
    assertThat(flexipq("log").succeeded()).contains("index 1");
    assertFails("adopt ./key --next-index 1", 2, "shows that index 1 is spent");
    assertFails(
        "adopt ./key --next-index 1 --after ./other.sig ./file.sig",
        2,
        "other.sig was signed with index 1");
    assertThat(path("new.sig")).doesNotExist();

    assertThat(flexipq("adopt ./key --next-index 2 --after ./file.sig ./other.sig").succeeded())
        .contains("next index 2");
  }

  @Test
  void verifyWarnsOfAnIndexThatSignedTwiceAndNotOfACopy() throws Exception {
    flexipq("sign -k ./key ./file").succeeded();
    Files.copy(path("file"), path("copy"));
    Files.copy(path("file.sig"), path("copy.sig"));
    try (SystemProperty elsewhere = new SystemProperty("flexipq.state", path("elsewhere"))) {
      assertFails("adopt ./key --next-index 0 --after ./file.sig", 2, "must be past that");
      flexipq("adopt ./key --next-index 0").succeeded();
      flexipq("sign -k ./key ./other").succeeded();
    }

    Program.Result result = flexipq("verify -k ./key.pub ./file ./copy ./other");

    assertThat(result.succeeded()).hasLineCount(3);
    assertThat(result.err())
        .hasLineCount(1)
        .contains("file and other are both signed with index 0");
  }

  @Test
  void spareIsCalledNotAdoptedAndItsSignaturesDoNotHoldTheKeyBack() {
    flexipq("split ./key -n 3 -o ./spare").succeeded();
    assertThat(flexipq("inspect ./spare").succeeded())
        .contains("a spare that has not been adopted")
        .doesNotContain("left: 0");
    assertThat(flexipq("inspect ./spare --json").succeeded()).contains("\"adopted\": false");
    assertThat(flexipq("inspect ./key --json").succeeded()).contains("\"adopted\": true");
    try (SystemProperty elsewhere = new SystemProperty("flexipq.state", path("elsewhere"))) {
      flexipq("adopt ./spare --next-index 5").succeeded();
      flexipq("sign -k ./spare ./file").succeeded();
    }

    Program.Result result = flexipq("adopt ./key --next-index 1 --after ./file.sig");

    assertThat(result.succeeded()).contains("next index 1");
    assertThat(result.err()).contains("were ignored, such as file.sig with index 5");
  }

  @Test
  void damagedJournalPrintsNothingButTheCause() throws Exception {
    flexipq("sign -k ./key ./file ./other ./file").succeeded();
    Path journal = inStore(".journal");
    Files.writeString(journal, Files.readString(journal).replace("other", "0ther"));

    assertFails("log --json", 2, "is damaged at line 3");
    assertThat(flexipq("log").out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sign --json -k ./key -o - ./file           | --json needs standard output
      adopt ./key --next-index 3 --after ./file  | file is not a signature of
      adopt ./key --next-index 3 --after ./none  | no such file
      adopt ./key --after ./file                 | --next-index is missing
      status --fail-below -1                     | a number from 0
      log ./key.pub ./key.pub                    | too many arguments
      """)
  void mistakeSpendsNothing(String line, String cause) throws Exception {
    assertFails(line, 2, cause);

    assertThat(key("key").signaturesLeft()).isEqualTo(8);
  }

  private Path inStore(String ending) {
    return path("state").resolve(fingerprint + ending);
  }

  private static List<JsonObject> objects(String json) {
    return JsonParser.parseString(json).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }
}
