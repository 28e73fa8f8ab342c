package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Files and keys of age in the command. {@link AgePeerTest} crosses them with age itself. */
class AgeCommandsTest extends Workspace {
  private static final byte[] DATA = Samples.bytes(200_000, 1);

  /** The X25519 identity whose 32 bytes are all zero. */
  private static final String CLASSICAL = "AGE-SECRET-KEY-1" + "Q".repeat(52) + "8H00W3";

  @BeforeEach
  void makeKeys() throws Exception {
    Files.write(path("file"), DATA);
    keygen("X-Wing", "alice");
    keygen("X-Wing", "bob");
    keygen("ML-KEM", "nist");
  }

  @Test
  void keyDecidesTheFormat() throws Exception {
    flexipq("encrypt -k ./alice.pub -o ./binary ./file").succeeded();
    flexipq("encrypt -k ./alice.pub --armor -o ./armored ./file").succeeded();
    flexipq("encrypt -k ./nist.pub -o ./own ./file").succeeded();

    assertThat(text("binary")).startsWith("age-encryption.org/v1\n-> mlkem768x25519 ");
    assertThat(text("armored")).startsWith("-----BEGIN AGE ENCRYPTED FILE-----\n");
    assertThat(text("own")).startsWith("flexipq-encrypted v1 ML-KEM-768 ");
    for (String name : List.of("binary", "armored", "own")) {
      assertOpens("-k ./bob -k ./nist -k ./alice", name);
    }
  }

  @Test
  void everyKindOfArgumentAddsItsRecipients() throws Exception {
    for (String name : List.of("carol", "dave", "erin")) {
      keygen("X-Wing", name);
    }
    Files.writeString(
        path("team"), "# The team\r\n\r\n" + recipient("carol") + "\r\n" + recipient("dave.pub"));
    flexipq("export ./erin --form age-identity -o ./erin.txt").succeeded();

    flexipq(
            "encrypt -k ./alice.pub -k %s -k ./team -k ./erin.txt -o ./sealed ./file"
                .formatted(recipient("bob")))
        .succeeded();

    for (String key : List.of("alice", "bob", "carol", "dave", "erin", "erin.txt")) {
      assertOpens("-k ./" + key, "sealed");
    }
    assertThat(flexipq("inspect ./sealed").succeeded()).containsPattern("recipients: +5");
    assertThat(flexipq("inspect ./team").succeeded())
        .contains(fingerprint("carol"), fingerprint("dave"));
    assertFails("export ./team -o ./out", 2, "holds 2 keys");
  }

  @Test
  void ownFormatStillOpensWithAKeyOfXWingInEitherForm() throws Exception {
    EncryptedFiles.encrypt(KeyFiles.readPublic(path("alice.pub")), path("file"), path("own"));
    flexipq("export ./alice --form age-identity -o ./alice.txt").succeeded();

    assertOpens("-k ./alice", "own");
    assertOpens("-k ./alice.txt", "own");
  }

  @Test
  void ownFormatNamesItsRecipientToTheWrongKey() throws Exception {
    Files.writeString(path("classical"), CLASSICAL);
    flexipq("encrypt -k ./nist.pub -o ./own ./file").succeeded();

    for (String keys : List.of("-k ./alice", "-k ./alice -k ./bob", "-k ./classical")) {
      String line = "decrypt " + keys + " -o ./out ./own";
      assertFails(line, 1, fingerprint("nist"));
      assertThat(flexipq(line).err()).doesNotContain("damaged");
    }
  }

  @Test
  void failureLeavesNoFile() throws Exception {
    flexipq("encrypt -k ./alice.pub -o ./sealed ./file").succeeded();
    byte[] sealed = Files.readAllBytes(path("sealed"));
    Files.write(path("cut"), Samples.resized(sealed, -1));
    Files.write(path("changed"), Samples.flipped(sealed, 150_000));
    Files.writeString(path("huge"), "age-encryption.org/v1\n" + "-> x\n\n".repeat(2000));
    Files.writeString(path("stub"), "age-encryption.org/v1\n");
    Files.writeString(
        path("locked"),
        "age-encryption.org/v1\n-> scrypt c2FsdA 18\n\n--- " + "A".repeat(43) + "\n");
    Files.writeString(path("classical"), CLASSICAL);
    Files.writeString(path("ssh"), "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 alice@example.org\n");
    List<String> before = files();

    assertFails("decrypt -k ./alice -o ./out ./cut", 1, "damaged");
    assertFails("decrypt -k ./alice --stream -o ./out ./changed", 1, "damaged");
    assertFails("decrypt -k ./bob -o ./out ./sealed", 1, "not encrypted for this key");
    assertFails("decrypt -k ./classical -o ./out ./sealed", 1, "for a key of X-Wing");
    assertFails("decrypt -k ./nist -o ./out ./sealed", 1, "an age file, for a key of X-Wing");
    assertFails("decrypt -k ./alice -o ./out ./huge", 1, "limit of 1024");
    assertFails("decrypt -k ./alice -o ./out ./locked", 1, "passphrase");
    assertFails("decrypt -k ./nist -o ./out ./locked", 1, "passphrase");
    assertFails("inspect ./huge", 1, "limit of 1024");
    assertFails("inspect ./stub", 1, "header is damaged");
    assertFails("decrypt -k ./locked -o ./out ./sealed", 2, "passphrase");
    assertFails(
        "decrypt -k " + recipient("alice") + " -o ./out ./sealed", 2, "needs the private one");
    assertFails("encrypt -k ./nist.pub --armor -o ./out ./file", 2, "--armor needs X-Wing");
    assertFails(
        "encrypt -k ./alice.pub -k ./nist.pub -o ./out ./file", 2, "several keys need X-Wing");
    assertFails("encrypt -k ./alice -o ./out ./file", 2, "needs the public one");
    assertFails("encrypt -k ./classical -o ./out ./file", 2, "classical identity");
    assertFails("encrypt -k age1" + "q".repeat(58) + " -o ./out ./file", 2, "classical recipient");
    assertFails("encrypt -k age1yubikey1" + "q".repeat(58) + " -o ./out ./file", 2, "plug-in");
    assertFails("encrypt -k ./ssh -o ./out ./file", 2, "an SSH key");
    assertFails("encrypt -k age1.pub -o ./out ./file", 2, "no such file");
    assertFails("export ./nist --form age -o ./out", 2, "needs a key of X-Wing");
    assertFails("export ./alice.pub --form age-identity -o ./out", 2, "needs the private one");
    assertFails("export ./alice --form age-identity -o -", 2, "needs a file's name");
    assertFails(
        "export ./alice --form agee -o ./out", 2, "only age, age-identity, pkcs12, raw, standard");
    assertFails("export ./classical -o ./out", 2, "classical identity");
    assertFails("passwd ./classical --new-password-env PATH", 2, "has no password");
    assertThat(files()).hasSameElementsAs(before);
  }

  @Test
  void identityIsPrivateAndConvertsBack() throws Exception {
    Program.Result result = flexipq("export ./alice --form age-identity -o ./alice.txt");
    flexipq("export ./alice.txt --form private-seed -o ./again").succeeded();
    flexipq("export ./alice.txt -o ./again.pub").succeeded();

    assertThat(result.err()).contains("alice.txt has no password");
    assertThat(text("alice.txt"))
        .matches("# public key: " + recipient("alice") + "\nAGE-SECRET-KEY-PQ-1[0-9A-Z]{58}\n");
    assertThat(Files.getPosixFilePermissions(path("alice.txt")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(path("again")).hasSameBinaryContentAs(path("alice"));
    assertThat(path("again.pub")).hasSameBinaryContentAs(path("alice.pub"));
  }

  @Test
  void noMessageContainsAnIdentity() throws Exception {
    flexipq("export ./alice --form age-identity -o ./alice.txt").succeeded();
    String identity = text("alice.txt").lines().toList().get(1);
    Files.writeString(path("typo"), identity + "Q");

    for (String line :
        List.of(
            "decrypt -k %s -o ./out ./file",
            "encrypt -k %s -o ./out ./file",
            "decrypt -k ./alice -o ./out %s",
            "decrypt -k ./typo -o ./out ./file",
            "inspect ./alice.txt",
            "inspect --json ./alice.txt",
            "inspect ./%s",
            "export ./alice --form %s -o ./out",
            "keygen -a %s -o ./out",
            "sign -k %s ./file",
            "decrypt -k " + identity.substring(1) + " -o ./out ./file",
            "inspect " + identity.substring(0, 22) + "\n" + identity.substring(22),
            "%s")) {
      Program.Result result = flexipq(line.formatted(identity));

      assertThat(result.out() + result.err())
          .as(line)
          .isNotEmpty()
          .doesNotContainIgnoringCase(identity.substring(30, 40));
    }
    assertFails(
        "decrypt -k " + identity.toLowerCase(Locale.ROOT) + " -o ./out ./file",
        2,
        "never an argument");
  }

  @Test
  void noRecipientIsLostBesideAPemKey() throws Exception {
    String bob = recipient("bob") + "\n";
    Files.writeString(path("mixed"), text("alice.pub") + bob);
    Files.writeString(path("removed"), text("alice.pub").replaceAll("(?m)^", "# ") + bob);
    Files.writeString(
        path("titled"), "ssh-gateway key\nage1 backups\n# " + bob + text("alice.pub"));

    assertFails("encrypt -k ./mixed -o ./out ./file", 2, "both a PEM key and, in line ");
    flexipq("encrypt -k ./removed -o ./for-bob ./file").succeeded();
    flexipq("encrypt -k ./titled -o ./for-alice ./file").succeeded();

    assertOpens("-k ./bob", "for-bob");
    assertFails("decrypt -k ./alice -o ./out ./for-bob", 1, "not encrypted for this key");
    assertOpens("-k ./alice", "for-alice");
  }

  @Test
  void misplacedRecipientGetsAShortMessageWithTheCause() throws Exception {
    String alice = recipient("alice");
    Files.writeString(path("printed"), "Public key: " + alice);

    assertFails("encrypt -k ./printed -o ./out ./file", 2, "line 1 is neither a key of age");
    assertFails(
        "encrypt -k " + alice + "," + alice + " -o ./out ./file", 2, "characters, not 1959");
    assertThat(flexipq("inspect " + alice).err())
        .contains("cannot read age1pq1")
        .hasSizeLessThan(200);
  }

  @Test
  void inspectTellsTheTypesOfRecipients() {
    flexipq("encrypt -k ./alice.pub -k ./bob.pub --armor -o ./sealed ./file").succeeded();

    assertThat(JsonParser.parseString(flexipq("inspect --json ./sealed").succeeded()))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"type": "encrypted file", "format": "age", "version": 1, "armored": true,
                 "recipients": ["mlkem768x25519", "mlkem768x25519"], "postQuantum": true}
                """));
  }

  private void assertOpens(String keys, String name) throws Exception {
    flexipq("decrypt " + keys + " -o ./opened ./" + name).succeeded();
    assertThat(path("opened")).hasBinaryContent(DATA);
    Files.delete(path("opened"));
  }

  private String recipient(String key) throws Exception {
    flexipq("export ./" + key + " --form age -o ./recipient").succeeded();
    String line = text("recipient");
    Files.delete(path("recipient"));
    return line.strip();
  }

  private String fingerprint(String key) throws Exception {
    return ((FlexiKey) KeyFiles.read(path(key))).fingerprint();
  }

  private String text(String name) throws Exception {
    return Files.readString(path(name), ISO_8859_1);
  }
}
