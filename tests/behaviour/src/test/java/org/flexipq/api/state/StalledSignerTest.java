package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A signer stalls just before its write, and its lock file does not keep another process out. */
class StalledSignerTest {
  @TempDir Path directory;
  private final List<String> rivalsOutput = new ArrayList<>();
  private StatefulKey key;
  private Path store;
  private Path stateFile;

  /** Adopts a key and signs twice, or prints why it cannot. It waits for a second at most. */
  public static void main(String[] arguments) throws Exception {
    StatefulKey key =
        ((StatefulKey) KeyFiles.read(Path.of(arguments[0]))).using(Counters.at(arguments[1]));
    try {
      Deadline.run(
          Duration.ofSeconds(1),
          deadline -> {
            key.adopt(0);
            return System.out.printf(
                "signed %d and %d", StatefulScheme.sign(key), StatefulScheme.sign(key));
          });
    } catch (StateException e) {
      System.out.print(e.getMessage());
    }
  }

  @BeforeEach
  void makeKey() throws Exception {
    store = directory.resolve("store");
    key = StatefulScheme.XMSS.small(StatefulScheme.fresh(StateStore.inDirectory(store)));
    stateFile = store.resolve(key.fingerprint() + ".state");
    Files.write(directory.resolve("key"), key.getEncoded());
  }

  @Test
  void deletingTheLockFileLetsNobodyIn() throws Exception {
    assertThat(StatefulScheme.sign(stalledWhileARivalUses(store))).isZero();

    assertRivalWasKeptOut();
    assertThat(StatefulScheme.sign(key)).isEqualTo(1);
  }

  @Test
  void deletingTheLockFileLetsNobodyMakeTheSameCounter() throws Exception {
    Files.delete(stateFile);

    stalledWhileARivalUses(store).adopt(0);

    assertRivalWasKeptOut();
    assertThat(StatefulScheme.sign(key)).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void storesThatShareAStateFileTakeTurns(boolean symbolic) throws Exception {
    Path other = Files.createDirectory(directory.resolve("other"));
    Path link = other.resolve(stateFile.getFileName());
    if (symbolic) {
      Files.createSymbolicLink(link, stateFile);
    } else {
      Files.createLink(link, stateFile);
    }

    assertThat(StatefulScheme.sign(stalledWhileARivalUses(other))).isZero();

    assertRivalWasKeptOut();
    assertThat(StatefulScheme.sign(key.using(Counters.at(other.toString())))).isEqualTo(1);
  }

  private void assertRivalWasKeptOut() {
    assertThat(rivalsOutput)
        .singleElement()
        .asString()
        .contains("waiting for another signer", "Do not delete")
        .doesNotContain(".lock");
  }

  private StatefulKey stalledWhileARivalUses(Path rivalsStore) {
    ProcessBuilder rival =
        Program.java(
            List.of("-XX:TieredStopAtLevel=1"),
            StalledSignerTest.class,
            directory.resolve("key").toString(),
            rivalsStore.toString());
    Disk stalling =
        new Disk() {
          @Override
          public void write(FileChannel file, long at, byte[] bytes, int from, int size)
              throws IOException {
            if (rivalsOutput.isEmpty()) {
              Files.deleteIfExists(rivalsStore.resolve(key.fingerprint() + ".lock"));
              assertThat(catchThrowable(() -> rivalsOutput.add(Program.run(rival).succeeded())))
                  .isNull();
            }
            Disk.super.write(file, at, bytes, from, size);
          }
        };
    return key.using(StatefulScheme.fresh(new FileStore(store, stalling)));
  }
}
