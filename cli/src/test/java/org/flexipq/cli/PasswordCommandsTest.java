package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.state.StatefulKey;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PasswordCommandsTest extends Workspace {
  private static final String OPEN = " --password-file ./password";

  @BeforeEach
  void makeKey() throws Exception {
    Files.writeString(path("password"), "pässword\n");
    keygen(SMALL, "key");
    protectCheaply("key", "pässword");
  }

  @Test
  void everyVerbOpensTheKeyAndWritesNoPlainOne() throws Exception {
    for (String line :
        List.of(
            "inspect ./key",
            "prepare ./key",
            "sign -k ./key ./file",
            "export ./key -o ./public",
            "adopt ./key --next-index 2 -o ./copy",
            "split ./key -n 2 -o ./spare",
            "move ./key --to ./other")) {
      assertFails(line, 2, "key needs a password");
      flexipq(line + OPEN).succeeded();
    }

    flexipq("keygen -a " + SMALL + " -o ./new" + OPEN).succeeded();
    flexipq("verify -k ./public ./file").succeeded();
    assertFails("verify -k ./key ./file", 2, "needs the public one");
    for (String written : List.of("new", "key", "copy", "spare")) {
      assertThat(Files.readString(path(written)))
          .startsWith("-----BEGIN ENCRYPTED PRIVATE KEY-----\n");
      assertThat(KeyFiles.read(path(written), "pässword".toCharArray()))
          .isInstanceOf(StatefulKey.class);
    }
  }

  @Test
  void passwordFileIsReadAsPeopleSaveIt() throws Exception {
    Files.writeString(path("password"), "\ufeffpässword\r\n\r\n");
    flexipq("inspect ./key" + OPEN).succeeded();

    Files.writeString(path("password"), "\npässword\n");
    assertFails("inspect ./key" + OPEN, 2, "first line of password is blank");
    Files.writeString(path("password"), "pässword", ISO_8859_1);
    assertFails("inspect ./key" + OPEN, 2, "not valid text");
    Files.writeString(path("password"), "x".repeat(5000));
    assertFails("inspect ./key" + OPEN, 2, "over the limit");
  }

  @Test
  void mistakesAreNamedAndChangeNothing() throws Exception {
    byte[] before = Files.readAllBytes(path("key"));
    Files.createFile(path("empty"));

    assertFails(
        "sign -k ./key ./file --password-file ./file",
        2,
        "cannot decrypt key: the password is wrong");
    assertFails("inspect ./key --password-env FLEXIPQ_NO_SUCH_VARIABLE", 2, "is not set");
    assertFails("passwd ./key --new-password-file ./empty" + OPEN, 2, "the new password is empty");
    assertFails("keygen -a XMSS -o ./new --encrypt", 2, "new needs a password");
    for (String slip :
        List.of("inspect ./key --password hunter2", "keygen -a XMSS -o ./new --encrypt hunter2")) {
      assertThat(flexipq(slip).err()).contains("never an argument").doesNotContain("hunter2");
    }

    assertThat(path("key")).hasBinaryContent(before);
    assertThat(path("new")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      inspect ./key --pwd hunter2                  | never an argument
      inspect --pin hunter2 ./key                  | there is no option --pin
      inspect ./key --secret=hunter2               | there is no option --secret
      inspect ./key -Whunter2                      | there is no option -W
      --storepass hunter2 inspect ./key            | there is no option --storepass
      passwd ./key --remove=hunter2                | --remove cannot take that value
      split ./key -o ./s -n hunter2                | --count needs a whole number
      inspect ./key --password-env A --jsno        | there is no option --jsno (see
      inspect ./key --alias a --alias hunter2      | --alias is given twice
      inspect ./key hunter2                        | too many arguments
      inspect ./key --alias --password-env=hunter2 | Expected parameter for option
      inspect ./key --password-file hunter2        | the file that --password-file names: no such
      inspect ./key --password-env hunter2         | the variable that --password-env names
      move ./key --to signer:hunter2@host/db       | a state store is a directory
      move ./key --to signer:/hunter2@host:5432/db | a state store is a directory
      move ./key --to Server=host;Pwd=hunter2      | a state store is a directory
      """)
  void misplacedPasswordIsNotEchoed(String line, String cause) {
    assertFails(line, 2, cause);

    assertThat(flexipq(line).err()).doesNotContain("hunter2");
  }

  @Test
  void passwordIsChangedAndRemoved() throws Exception {
    flexipq("passwd ./key --new-password-env PATH" + OPEN).succeeded();
    assertFails("inspect ./key" + OPEN, 2, "the password is wrong");

    flexipq("passwd ./key --remove --password-env PATH").succeeded();

    assertThat(key("key").signaturesLeft()).isEqualTo(8);
    assertThat(Files.readString(path("key"))).startsWith("-----BEGIN PRIVATE KEY-----\n");
  }
}
