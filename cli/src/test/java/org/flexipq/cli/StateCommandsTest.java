package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.List;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.XMSSParameterSpec;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.state.IndexRange;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateCommandsTest extends Workspace {
  @BeforeEach
  void makeKey() {
    keygen(SMALL, "key");
  }

  @Test
  void spareSignsElsewhereUnderTheSamePublicKey() throws Exception {
    assertThat(flexipq("split ./key -n 3 -o ./spare").succeeded())
        .contains("flexipq adopt spare --next-index 5");

    assertThat(key("key").range()).isEqualTo(new IndexRange(0, 5));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path("spare"))))
        .isEqualTo("rw-------");
    assertFails("adopt ./spare --next-index 5", 2, "split off");
    try (SystemProperty elsewhere = new SystemProperty("flexipq.state", path("elsewhere"))) {
      assertFails("sign -k ./spare ./file", 2, "flexipq adopt");
      flexipq("adopt ./spare --next-index 5").succeeded();
      assertThat(sign("spare")).isEqualTo(5);
    }
  }

  @Test
  void splitKeepsALinkAndWhatSurroundsTheKey() throws Exception {
    String certificate = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
    Files.writeString(path("key"), "Release key\n" + Files.readString(path("key")) + certificate);
    Files.createSymbolicLink(path("link"), path("key"));

    flexipq("split ./link -n 1 -o ./spare").succeeded();

    assertThat(path("link")).isSymbolicLink();
    assertThat(Files.readString(path("key"))).startsWith("Release key\n").endsWith(certificate);
    assertThat(key("key").range().end()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      split ./key -n 9 -o ./spare          | from 1 to 8
      split ./key -n 2 -o ./file           | already exists
      split ./key -n 2 -o ./key            | already exists
      split ./key -n 2 -o ./absent/spare   | no such file
      split ./key.pub -n 2 -o ./spare      | is not the private key
      adopt ./key                          | --next-index is missing
      adopt ./key --next-index 8           | outside the range
      adopt ./key --next-index 3 -o ./file | already exists
      move ./key --to ./state              | the two stores are one
      move ./key --to ./file               | cannot use the counter
      move ./key --to ~/state              | was not expanded
      move ./key --to memory               | would end with this process
      move ./key jdbc:x?password=hunter2 --to ./state | too many arguments
      inspect jdbc:x?password=hunter2      | password=***
      export ./key --form raw -o ./out     | only bc-1.80, pkcs12, standard
      """)
  void mistakeChangesNothing(String line, String cause) throws Exception {
    assertFails(line, 2, cause);

    assertThat(key("key").signaturesLeft()).isEqualTo(8);
    assertThat(files()).containsExactlyInAnyOrder("state", "key", "key.pub", "file");
  }

  @Test
  void pathThatLooksLikeADatabasesAddressIsStillADirectory() {
    assertThat(flexipq("move ./key --to ./pwd=a:b@c").succeeded()).contains("8 signatures");
  }

  @Test
  void counterMovesAwayAndBack() throws Exception {
    assertThat(sign("key")).isZero();

    assertThat(flexipq("move ./key --to ./other").succeeded()).contains("7 signatures");
    assertFails("sign -k ./key ./file", 2, "moved to another store");
    flexipq("move ./key --from ./other --to ./state").succeeded();

    assertThat(sign("key")).isEqualTo(1);
  }

  @Test
  void preparedWorkIsUsedIfItFitsAndIgnoredIfNot() throws Exception {
    flexipq("prepare ./key").succeeded();
    assertThat(key("key").resume(Files.readAllBytes(path("key.next")))).isTrue();

    assertThat(sign("key")).isZero();
    assertThat(sign("key")).isEqualTo(1);
    Files.writeString(path("key.next"), "rubbish");
    assertThat(sign("key")).isEqualTo(2);
  }

  @Test
  void bouncyCastlesKeyIsAdoptedAtItsOwnIndex() throws Exception {
    var generator =
        java.security.KeyPairGenerator.getInstance("XMSS", new BouncyCastlePQCProvider());
    generator.initialize(new XMSSParameterSpec(3, "SHA256"), new SecureRandom());
    var peer =
        (org.bouncycastle.pqc.jcajce.interfaces.XMSSPrivateKey)
            generator.generateKeyPair().getPrivate();
    peer.extractKeyShard(2);
    Files.write(path("old"), peer.getEncoded());
    Files.delete(path("key.pub"));

    assertThat(flexipq("adopt ./old -o ./new").succeeded()).contains("next index 2");
    flexipq("export ./new -o ./key.pub").succeeded();

    assertThat(List.of(sign("old"), sign("new"))).containsExactly(2, 3);
    assertThat(key("new").isForeign()).isFalse();
  }

  @Test
  void evolveReplacesTheKeyByOneThatStartsAtTheNextIndex() throws Exception {
    keygen("CMSS-SHA256-w2-2x2", "cmss");
    flexipq("sign -k ./cmss" + " ./file".repeat(5)).succeeded();

    flexipq("evolve ./cmss").succeeded();

    assertThat(key("cmss").range()).isEqualTo(new IndexRange(5, 16));
    flexipq("sign -k ./cmss ./file").succeeded();
    flexipq("verify -k ./cmss.pub ./file").succeeded();
    assertFails("evolve ./key", 2, "XMSS keys do not evolve");
  }

  @Test
  void publicKeyIsExportedInEachForm() throws Exception {
    keygen("XMSSMT-SHA2_20/4_256", "standard");

    flexipq("export ./standard.pub --form BC-1.80 -o ./draft").succeeded();
    flexipq("export ./standard --form raw -o ./raw").succeeded();

    assertThat(
            KeyInfo.parse(Pem.findKey(Files.readAllBytes(path("draft"))).orElseThrow().decode())
                .oid())
        .isEqualTo("0.4.0.127.0.15.1.1.14.0");
    assertThat(key("standard").publicKey().getEncoded()).endsWith(Files.readAllBytes(path("raw")));
    assertThat(path("raw")).hasSize(68);
  }

  /** Signs, verifies, and returns the index. */
  private int sign(String key) throws IOException {
    flexipq("sign -k ./" + key + " ./file").succeeded();
    flexipq("verify -k ./key.pub ./file").succeeded();
    return ByteBuffer.wrap(Files.readAllBytes(path("file.sig"))).getInt();
  }
}
