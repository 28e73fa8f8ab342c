package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EncryptionCommandsTest extends Workspace {
  private static final byte[] DATA = Samples.bytes(200_000, 1);

  @BeforeEach
  void encrypt() throws IOException {
    Files.write(path("file"), DATA);
    keygen("NTRUSVES", "key");
    flexipq("encrypt -k ./key.pub -o ./sealed ./file").succeeded();
  }

  @Test
  void fileComesBackForItsOwnerAlone() throws IOException {
    flexipq("decrypt -k ./key -o ./opened ./sealed").succeeded();

    assertThat(path("opened")).hasBinaryContent(DATA);
    assertThat(Files.getPosixFilePermissions(path("opened")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void failureLeavesNoFile() throws IOException {
    byte[] sealed = Files.readAllBytes(path("sealed"));
    Files.write(path("cut"), Samples.resized(sealed, -1));
    Files.write(path("changed"), Samples.flipped(sealed, 150_000));
    keygen("NTRUSVES", "other");
    keygen(SMALL, "signing");
    List<String> before = files();

    assertFails("decrypt -k ./key -o ./out ./cut", 1, "cut");
    assertFails("decrypt -k ./key -o ./out ./changed", 1, "changed");
    assertFails("decrypt -k ./key -o ./out ./file", 1, "file");
    assertFails("decrypt -k ./other -o ./out ./sealed", 1, "sealed");
    assertFails("decrypt -k ./key.pub -o ./out ./sealed", 2, "public");
    assertFails("decrypt -k ./key -o ./out ./missing", 2, "missing");
    assertFails("encrypt -k ./signing.pub -o ./out ./file", 2, "cannot encrypt");
    assertFails("encrypt -k ./key.pub -o ./out ./state", 2, "state");
    assertFails("sign -k ./key ./file", 2, "NTRUSVES");
    assertFails("keygen -a NewHope -o ./out", 2, "NewHope");
    assertThat(files()).hasSameElementsAs(before);
  }

  @Test
  void nothingIsOverwritten() {
    assertFails("encrypt -k ./key.pub -o ./file ./file", 2, "exists");
    assertFails("decrypt -k ./key -o ./file ./sealed", 2, "exists");
    assertThat(path("file")).hasBinaryContent(DATA);
  }

  @Test
  void inspectNamesTheRecipient() throws Exception {
    assertThat(flexipq("inspect ./sealed").succeeded())
        .contains("ees1087ep2", ((FlexiKey) KeyFiles.read(path("key"))).fingerprint());
  }
}
