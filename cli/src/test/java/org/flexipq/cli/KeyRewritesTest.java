package org.flexipq.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StateStore;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The verbs that replace a key file, while something else happens to it. */
@DisabledOnOs(OS.WINDOWS)
class KeyRewritesTest extends Workspace {
  private static final String CHANGED = "key has changed since it was read";

  @BeforeEach
  void makeKey() {
    keygen("CMSS-SHA256-w2-2x2", "key");
  }

  @AfterEach
  void useTheUsualStore() {
    Counters.setDefault(null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"split ./key -n 2 -o ./spare", "evolve ./key", "passwd ./key --remove"})
  void changeDuringThePasswordPromptIsKeptAndCostsNoIndex(String line) throws Exception {
    Files.writeString(path("password"), "secret");
    flexipq("passwd ./key --new-password-file ./password").succeeded();

    Program.Result result = whilePrompting(line + " --password-file ./prompt", this::addToKeyFile);

    assertThat(result.err()).contains(CHANGED).hasLineCount(1);
    assertThat(result.status()).isEqualTo(2);
    assertThat(Files.readString(path("key"))).contains("ENCRYPTED").endsWith("added");
    assertThat(flexipq("inspect ./key --password-file ./password").succeeded())
        .containsPattern("signatures left: +16");
    assertThat(path("spare")).doesNotExist();
  }

  @Test
  void passwdDoesNotUndoASplit() throws Exception {
    Program.Result result =
        whilePrompting(
            "passwd ./key --new-password-file ./prompt",
            () -> flexipq("split ./key -n 6 -o ./spare").succeeded());

    assertThat(result.err()).contains(CHANGED);
    assertThat(key("key").range()).isEqualTo(new IndexRange(0, 10));
  }

  @Test
  void changeJustBeforeTheRenameIsKept() throws Exception {
    atTheStore("read", this::addToKeyFile);

    assertFails("evolve ./key", 2, CHANGED);

    assertThat(Files.readString(path("key"))).endsWith("added");
  }

  @Test
  void secondRewriteIsRefusedWhileTheFirstRuns() {
    atTheStore(
        "read",
        () -> {
          assertFails("passwd ./key --remove", 2, "another command is rewriting key");
          return Files.createFile(path("tried"));
        });

    flexipq("evolve ./key").succeeded();

    assertThat(path("tried")).exists();
  }

  @Test
  void splitThatFailsHalfwayLeavesNoSpareAndAWarning() throws Exception {
    atTheStore("write", this::addToKeyFile);

    assertFails("split ./key -n 6 -o ./spare", 2, "indices 10 to 15 have left the counter");

    assertThat(files()).containsExactlyInAnyOrder("state", "key", "key.pub", "file");
    for (String line : new String[] {"inspect ./key", "sign -k ./key ./file"}) {
      Program.Result result = flexipq(line);
      result.succeeded();
      assertThat(result.err()).contains("warning: key still covers", "(10 to 15)", "Never adopt");
    }
    flexipq("split ./key -n 2 -o ./spare").succeeded();
    assertThat(flexipq("inspect ./key").err()).isEmpty();
  }

  @Test
  void copyFromBeforeASplitGetsTheWarningInTheStoreThatItMovedTo() throws Exception {
    Files.copy(path("key"), path("old"));
    flexipq("sign -k ./key ./file").succeeded();
    flexipq("split ./key -n 6 -o ./spare").succeeded();
    assertThat(flexipq("inspect ./spare").err()).contains("adopt it once").doesNotContain("Never");
    assertThat(flexipq("adopt ./old --next-index 1").err()).contains("old still covers");
    assertThat(flexipq("move ./old --to ./other").err()).contains("old still covers");

    Counters.setDefault(Counters.at(path("other").toString()));

    assertThat(flexipq("inspect ./old").err()).contains("old still covers", "(10 to 15)");
    assertThat(flexipq("inspect ./key").err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"split ./key -n 2 -o ./spare", "evolve ./key", "passwd ./key --remove"})
  void rewriteByRootKeepsOwnerAndGroup(String line) throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
    Files.setAttribute(path("key"), "unix:uid", 4711);
    Files.setAttribute(path("key"), "unix:gid", 4712);
    Files.setPosixFilePermissions(path("key"), PosixFilePermissions.fromString("rw-r-----"));

    Program.Result result = flexipq(line);

    result.succeeded();
    assertThat(result.err()).contains("its group can no longer read it").hasLineCount(1);
    assertThat(Files.readAttributes(path("key"), "unix:uid,gid").values())
        .containsExactlyInAnyOrder(4711, 4712);
  }

  private Object addToKeyFile() throws IOException {
    return Files.writeString(path("key"), "added", APPEND);
  }

  /** Runs a command that reads a password from the pipe "prompt", and acts while it waits. */
  private Program.Result whilePrompting(String line, Callable<?> action) throws Exception {
    Program.run(new ProcessBuilder("mkfifo", path("prompt").toString())).succeeded();
    var command = CompletableFuture.supplyAsync(() -> flexipq(line));
    try (Writer prompt = Files.newBufferedWriter(path("prompt"))) {
      action.call();
      prompt.write("secret\n");
    }
    return command.get();
  }

  /** Acts once, when the command first reads its counter, or first writes it. */
  private void atTheStore(String moment, Callable<?> action) {
    StateStore real = StateStore.inDirectory(path("state"));
    Counters.setDefault(
        Counters.in(
            new StateStore() {
              private boolean acted;

              @Override
              public Optional<byte[]> read(String fingerprint) throws IOException {
                reach("read");
                return real.read(fingerprint);
              }

              @Override
              public boolean compareAndSet(String fingerprint, byte[] expected, byte[] updated)
                  throws IOException {
                reach("write");
                return real.compareAndSet(fingerprint, expected, updated);
              }

              private void reach(String now) {
                if (!acted && now.equals(moment)) {
                  acted = true;
                  assertThat(catchThrowable(action::call)).isNull();
                }
              }
            }));
  }
}
