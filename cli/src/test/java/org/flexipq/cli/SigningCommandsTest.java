package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.flexipq.api.internal.Scheme;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SigningCommandsTest extends Workspace {
  @BeforeEach
  void makeKey() {
    keygen(SMALL, "key");
  }

  @Test
  void eachFileTakesOneIndexAndVerifies() throws Exception {
    Files.createFile(path("empty"));

    flexipq("sign -k ./key ./file ./empty").succeeded();

    assertThat(flexipq("verify -k ./key.pub ./file ./empty").succeeded().lines())
        .containsExactly("file: OK", "empty: OK");
    assertThat(path("file.sig")).hasSize(key("key").parameterSet().outputSize());
    assertThat(files())
        .containsExactlyInAnyOrder(
            "state", "key", "key.pub", "file", "file.sig", "empty", "empty.sig");
    assertThat(flexipq("inspect ./key").succeeded())
        .contains("XMSS private key", SMALL, "research, 256 bits", key("key").fingerprint())
        .containsPattern("signatures left: +6\\R");
    assertThat(flexipq("inspect ./key.pub").succeeded())
        .contains("XMSS public key", key("key").fingerprint());
  }

  @Test
  void privateKeyIsTheOwnersAloneAndNeverOverwritten() throws Exception {
    byte[] before = Files.readAllBytes(path("key"));
    Files.createFile(path("other.pub"));

    assertFails("keygen -a XMSS -o ./key", 2, "cannot write key: it already exists");
    assertFails("keygen -a XMSS -o ./other", 2, "cannot write other.pub: it already exists");

    assertThat(path("key")).hasBinaryContent(before);
    assertThat(path("other")).doesNotExist();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path("key"))))
        .isEqualTo("rw-------");
  }

  @Test
  void derKeysWork() throws Exception {
    Files.write(path("der"), key("key").getEncoded());
    Files.write(path("der.pub"), key("key").publicKey().getEncoded());

    flexipq("sign -k ./der ./file").succeeded();

    assertThat(flexipq("verify -k ./der.pub ./file").succeeded()).contains("OK");
  }

  @Test
  void badSignatureEndsWithOne() throws Exception {
    keygen(SMALL, "other");
    flexipq("sign -k ./key ./file").succeeded();
    byte[] good = Files.readAllBytes(path("file.sig"));

    assertFails("verify -k ./other.pub ./file", 1, "file: BAD");
    for (byte[] bad :
        List.of(
            new byte[0],
            Samples.resized(good, -1),
            Samples.resized(good, 1),
            Samples.flipped(good, 99))) {
      Files.write(path("file.sig"), bad);
      assertFails("verify -k ./key.pub ./file", 1, "file: BAD");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                                  | a verb is missing
      sing                                | there is no verb sing
      sign ./file                         | Missing required option
      keygen -a ROT13 -o ./new            | no parameter set is named ROT13
      keygen -a XMSS-SHA2_30_256 -o ./new | over the limit
      keygen -a XMSS -o ./absent/new      | cannot write absent/new: no such file
      inspect ./file                      | neither a PEM nor a DER key
      inspect ./state                     | cannot read state
      sign -k ./absent ./file             | cannot read absent: no such file
      sign -k ./key.pub ./file            | needs the private one
      sign -k ./key ./file ./absent       | cannot read absent: no such file
      sign -k ./key ./file ./state        | it is a directory
      verify -k ./key ./file              | needs the public one
      verify -k ./key.pub ./file          | cannot read file.sig: no such file
      verify -k ./key.pub ./absent        | cannot read absent: no such file
      """)
  void mistakeEndsWithTwoAndChangesNothing(String line, String cause) throws Exception {
    assertFails(line, 2, cause);

    assertThat(key("key").signaturesLeft()).isEqualTo(8);
    assertThat(files()).containsExactlyInAnyOrder("state", "key", "key.pub", "file");
  }

  @Test
  void signatureThatCannotBeWrittenSpendsNoIndex() throws Exception {
    Files.createDirectory(path("file.sig"));

    assertFails("sign -k ./key ./file", 2, "cannot write file.sig");

    assertThat(key("key").signaturesLeft()).isEqualTo(8);
  }

  @Test
  void signatureNeverTakesTheKeysPlace() throws Exception {
    Files.move(path("key"), path("file.sig"));

    assertFails("sign -k ./file.sig ./file", 2, "it is the key");

    assertThat(key("file.sig").signaturesLeft()).isEqualTo(8);
  }

  @Test
  void damagedKeyIsNamed() throws Exception {
    byte[] good = key("key").getEncoded();

    Files.write(path("key"), Samples.flipped(good, 100));
    assertFails("sign -k ./key ./file", 2, "key is not a usable key: it is damaged");
    Files.write(path("key"), Samples.resized(good, -1));
    assertFails("sign -k ./key ./file", 2, "cut short");
  }

  @Test
  void damagedOrMissingCounterSignsNothing() throws Exception {
    Path counter = path("state").resolve(key("key").fingerprint() + ".state");

    Files.write(counter, new byte[100]);
    assertFails("sign -k ./key ./file", 2, "is damaged");
    Files.delete(counter);
    assertFails("sign -k ./key ./file", 2, "has no counter in state");

    assertThat(flexipq("sign -k ./key ./file").err())
        .containsSubsequence("state", "FLEXIPQ_STATE", "stop every signer", "block", "adopt");
    assertThat(flexipq("inspect ./key").succeeded())
        .contains("no counter", "FLEXIPQ_STATE")
        .doesNotContain("adopt");
    assertThat(path("file.sig")).doesNotExist();
  }

  @Test
  void exhaustedKeyLeavesTheOldSignature() throws Exception {
    assertFails(
        "sign -k ./key" + " ./file".repeat(9), 2, "too few signatures left (8) for 9 files");
    flexipq("sign -k ./key" + " ./file".repeat(8)).succeeded();

    assertFails("sign -k ./key ./file", 2, "is exhausted");

    flexipq("verify -k ./key.pub ./file").succeeded();
  }

  @Test
  void fileNameCannotForgeALine() {
    assertFails("verify -k ./key.pub ./a\nfile:OK", 2, "a?file:OK");
  }

  @Test
  void listAndHelpCoverEverything() {
    String list = flexipq("list").succeeded();
    for (Scheme scheme : Scheme.all()) {
      assertThat(list).contains(scheme.sets());
    }
    for (String verb : Main.commandLine().getSubcommands().keySet()) {
      assertThat(flexipq("--help").succeeded()).contains(verb);
      assertThat(flexipq(verb + " --help").succeeded()).startsWith("Usage: flexipq " + verb);
    }
  }
}
