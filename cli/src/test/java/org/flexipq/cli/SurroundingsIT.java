package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import org.flexipq.api.state.IndexRange;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The packaged command among kills, mounts and other users. */
@EnabledOnOs(OS.LINUX)
class SurroundingsIT extends Workspace {
  @BeforeEach
  void makeKey() {
    keygen(SMALL, "key");
  }

  @Test
  void draftSurvivesWhileItsRunLivesAndIsRemovedAfterAKill() throws Exception {
    String script =
        """
        drafts() { ls -A | grep -c '^[.]flexipq-'; }
        mkfifo prompt
        "$JAVA" -jar "$JAR" keygen -a XMSS -o stuck --password-file prompt &
        exec 3>prompt # This returns once keygen has its two drafts, and asks for the password.
        flexipq export key -o first >/dev/null; drafts
        kill -9 $!; wait
        drafts
        flexipq export key -o second >/dev/null; drafts
        """;

    assertThat(shell(script).out().lines()).containsExactly("2", "2", "0");
  }

  @Test
  void nameThatTheLocaleCannotExpressGetsAPlainMessage() throws Exception {
    String script =
        """
        accent=$(printf '\\303\\251')
        LC_ALL=C flexipq verify -k key.pub file "$accent"
        LC_ALL=C.UTF-8 flexipq export key -o "$(printf '\\351')"
        mkdir "$accent" && cp key.pub "$accent" && (cd "$accent" && LC_ALL=C flexipq inspect key.pub)
        rm -r "$accent"
        """;

    assertThat(shell(script).err().lines())
        .hasSize(3)
        .allMatch(line -> line.endsWith("is not valid text in this locale: try LC_ALL=C.UTF-8"));
  }

  @Test
  void keyThatIsMountedByItselfIsNotSplit() throws Exception {
    String mounted = "unshare -m bash -c 'mount --bind key key && %s'";
    if (shell(mounted.formatted("true")).status() != 0) {
      Environment.skip("this user cannot mount a file");
    }

    Program.Result result =
        shell(mounted.formatted("\"$JAVA\" -jar \"$JAR\" split key -n 3 -o spare"));

    assertThat(result.err()).contains("cannot write", "busy").hasLineCount(1);
    assertThat(files()).containsExactlyInAnyOrder("state", "key", "key.pub", "file");
    assertThat(key("key").signaturesLeft()).isEqualTo(8);
  }

  @Test
  void userWhoOwnsOnlyTheDirectoryCanRewriteAKeyAndIsWarned() throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can act as another user");
    Files.copy(JarIT.JAR, path("flexipq.jar"));

    Program.Result result =
        shell(
            "chmod 644 key; chown 4711 .; setpriv --reuid 4711 \"$JAVA\" -jar flexipq.jar passwd key --remove");

    result.succeeded();
    assertThat(result.err()).contains("cannot lock key", "cannot keep its owner");
  }

  @Test
  void ownerCanSplitAKeyThatIsReadOnly() throws Exception {
    Files.copy(JarIT.JAR, path("flexipq.jar"));
    String asAnOrdinaryUser =
        System.getProperty("user.name").equals("root")
            ? "chown -R 4711 . && setpriv --reuid 4711 "
            : "";

    shell("chmod 400 key; " + asAnOrdinaryUser + "\"$JAVA\" -jar flexipq.jar split key -n 3 -o s")
        .succeeded();

    assertThat(key("key").range()).isEqualTo(new IndexRange(0, 5));
  }
}
