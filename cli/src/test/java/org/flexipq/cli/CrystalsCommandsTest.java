package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SeededKey.Form;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ML-KEM, X-Wing and ML-DSA in the command, and the forms of their private keys. */
class CrystalsCommandsTest extends Workspace {
  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM", "ml-kem-512", "ML-KEM-1024", "X-Wing", "MLKEM768-X25519"})
  void aFileOpensWithItsKeyAlone(String set) {
    keygen(set, "key");
    keygen(set, "other");

    flexipq("encrypt -k ./key.pub -o ./sealed ./file").succeeded();
    flexipq("decrypt -k ./key -o ./opened ./sealed").succeeded();

    assertThat(path("opened")).hasSameBinaryContentAs(path("file"));
    assertFails("decrypt -k ./other -o ./none ./sealed", 1, "key");
    assertThat(path("none")).doesNotExist();
  }

  @Test
  void mlDsaTakesAContextAndAPreHash() {
    keygen("ML-DSA", "key");

    flexipq("sign -k ./key --context boot --pre-hash SHA-384 --deterministic ./file").succeeded();

    flexipq("verify -k ./key.pub --context boot --pre-hash SHA-384 ./file").succeeded();
    assertFails("verify -k ./key.pub --context boot ./file", 1, "another choice of --context");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM", "ML-DSA"})
  void aSeedExpandsToTheSameKeyAndNeverBack(String set) throws Exception {
    keygen(set, "key");

    flexipq("export --form private-expanded -o ./expanded ./key").succeeded();

    assertThat(flexipq("inspect ./key").succeeded()).containsPattern("form: +seed");
    assertThat(flexipq("inspect --json ./expanded").succeeded()).contains("\"form\": \"expanded\"");
    assertThat(KeyFiles.read(path("expanded"))).isEqualTo(KeyFiles.read(path("key")));
    assertThat(Files.getPosixFilePermissions(path("expanded")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertFails("export --form private-seed -o ./none ./expanded", 2, "seed cannot be recovered");
    assertFails("export --form private-seed -o ./expanded ./key", 2, "exists");
    assertThat(files()).containsExactlyInAnyOrder("file", "key", "key.pub", "expanded");
  }

  @Test
  void anExportedKeyKeepsItsPassword() throws Exception {
    keygen("ML-DSA", "key");
    SeededKey both = ((SeededKey) KeyFiles.read(path("key"))).inForm(Form.BOTH);
    Files.write(path("both"), KeyFiles.toPem(both, "secret".toCharArray()));
    Files.writeString(path("password"), "secret");

    flexipq("export --form PRIVATE-SEED --password-file ./password -o ./seed ./both").succeeded();

    assertThat(path("seed")).content().contains("ENCRYPTED PRIVATE KEY");
    assertThat(KeyFiles.read(path("seed"), "secret".toCharArray()).getEncoded())
        .isEqualTo(KeyFiles.read(path("key")).getEncoded());
  }

  @Test
  void aPrivateFormNeedsSuchAKeyAndAFile() {
    keygen("ML-KEM", "key");
    keygen("X-Wing", "wing");

    assertFails("export --form private-seed -o ./none ./key.pub", 2, "needs the private one");
    assertFails("export --form private-expanded -o ./none ./wing", 2, "has only one form");
    assertFails("export --form seed -o ./none ./key", 2, "private-expanded, private-seed, raw");
    assertFails("export --form private-seed -o - ./key", 2, "needs a file's name");
  }
}
