package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program age opens our files, and we open its, with keys that either has made. */
class AgePeerTest extends Workspace {
  @BeforeEach
  void makeKeys() throws Exception {
    Environment.require("FLEXIPQ_TEST_AGE", "eval \"$(.ci/age)\"");
    keygen("X-Wing", "ours");
    flexipq("export ./ours --form age-identity -o ./ours.txt").succeeded();
    flexipq("export ./ours.pub --form age -o ./ours.recipient").succeeded();
    peer("age-keygen -pq -o theirs.txt");
    peer("age-keygen -y -o theirs.recipient theirs.txt");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 65_535, 65_536, 65_537, 3 * 65_536, 300_000})
  void filesCrossBothWays(int size) throws Exception {
    byte[] data = Samples.bytes(size, size);
    Files.write(path("file"), data);

    for (String armor : List.of("", "--armor")) {
      flexipq(
              "encrypt -k ./ours.pub -k ./theirs.recipient %s -o ./by-us%1$s ./file"
                  .formatted(armor))
          .succeeded();
      peer("age -R ours.recipient -R theirs.recipient %s -o by-age%1$s file".formatted(armor));

      assertThat(path("by-us" + armor)).hasSize(Files.size(path("by-age" + armor)));
      for (String identity : List.of("ours.txt", "theirs.txt")) {
        peer("age -d -i %s by-us%s >opened".formatted(identity, armor));
        assertThat(path("opened")).hasBinaryContent(data);
      }
      for (String key : List.of("ours", "theirs.txt")) {
        Files.delete(path("opened"));
        flexipq("decrypt -k ./%s -o ./opened ./by-age%s".formatted(key, armor)).succeeded();
        assertThat(path("opened")).hasBinaryContent(data);
      }
    }
  }

  @Test
  void bothDeriveTheSameRecipients() throws Exception {
    flexipq("export ./theirs.txt --form age -o ./derived").succeeded();

    assertThat(path("derived")).hasSameBinaryContentAs(path("theirs.recipient"));
    assertThat(path("ours.recipient")).content().isEqualTo(peer("age-keygen -y ours.txt"));
  }

  @Test
  void classicalArchiveIsEncryptedAnew() throws Exception {
    peer("age-keygen -o old.txt");
    peer("age -e -i old.txt -o old.age file");

    flexipq("decrypt -k ./ours -k ./old.txt -o ./opened ./old.age").succeeded();
    flexipq("encrypt -k ./theirs.txt -o ./new.age ./opened").succeeded();

    assertThat(peer("age -d -i theirs.txt new.age")).isEqualTo("firmware");
    assertThat(flexipq("inspect ./old.age").succeeded()).containsPattern("post-quantum: +no");
    assertThat(flexipq("inspect ./old.txt").succeeded()).contains("X25519 private key");
  }

  private String peer(String command) throws Exception {
    return shell("\"$FLEXIPQ_TEST_AGE\"/" + command).succeeded();
  }
}
