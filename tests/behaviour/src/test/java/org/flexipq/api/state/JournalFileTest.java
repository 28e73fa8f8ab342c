package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.api.state.Journals.indicesOf;
import static org.flexipq.api.state.Journals.logOf;
import static org.flexipq.api.state.Journals.restarted;
import static org.flexipq.api.state.StatefulScheme.sign;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A journal in a directory, under crashes, damage and a failing disk. */
class JournalFileTest {
  /** Syncs nothing, which no test could tell. */
  private static final class QuickDisk implements Disk {
    @Override
    public void sync(FileChannel file) throws IOException {}

    @Override
    public void syncDirectory(Path path) throws IOException {}
  }

  @TempDir Path directory;
  private StatefulKey key;
  private Path file;

  @BeforeEach
  void makeKey() throws Exception {
    key = StatefulScheme.XMSS.large(Journals.fresh(new FileStore(directory, new QuickDisk())));
    file = directory.resolve(key.fingerprint() + ".journal");
  }

  @Test
  void fileThatIsCutAnywhereStopsNoKeyAndKeepsItsWholeEntries() throws Exception {
    byte[] whole = signed(2);
    int firstEnd = Files.readString(file).lastIndexOf('#');

    for (int length = 0; length < whole.length; length++) {
      byte[] torn = Arrays.copyOf(whole, length);
      Files.write(file, torn);

      long index = sign(key);

      assertThat(indicesOf(key)).isEqualTo(length < firstEnd ? List.of(index) : List.of(0L, index));
      assertThat(Arrays.copyOf(Files.readAllBytes(file), length)).isEqualTo(torn);
    }
  }

  @Test
  void tearsInARowAndZerosStopNoKeyAndAreReported() throws Exception {
    signed(1);
    String text = Files.readString(file);
    String start = text.substring(text.indexOf('#'), text.length() - 20);
    Files.writeString(file, start + start + "\0".repeat(5000), StandardOpenOption.APPEND);

    try (LoggedWarnings warnings = new LoggedWarnings()) {
      logOf(key);
      sign(key);
      sign(key);

      assertThat(indicesOf(key)).containsExactly(0L, 1L, 2L);
      assertThat(warnings.messages())
          .as("of log, sign and log")
          .hasSize(3)
          .allMatch(message -> message.contains("torn"));
    }
  }

  @Test
  void lastEntryThatLostItsStartStopsNoKeyAndIsReported() throws Exception {
    byte[] bytes = signed(2);
    Arrays.fill(bytes, Files.readString(file).lastIndexOf('#'), bytes.length - 30, (byte) 0);
    Files.write(file, bytes);

    sign(key);

    try (LoggedWarnings warnings = new LoggedWarnings()) {
      assertThat(indicesOf(key)).containsExactly(0L, 2L);
      assertThat(warnings.messages()).singleElement().asString().contains("are not whole: 1");
      assertThat(logOf(key).spentWithoutEntry()).containsExactly(new IndexRange(1, 2));
    }
  }

  @Test
  void anyChangedByteBeforeTheLastEntriesIsAClearError() throws Exception {
    int end = signed(2).length;
    byte[] whole = signed(2);

    for (int position = 0; position < end; position++) {
      Files.write(file, Samples.flipped(whole, position));

      assertThatThrownBy(() -> logOf(key))
          .isInstanceOf(StateException.class)
          .hasMessageMatching(".*its journal.*(damaged|later release).*");
    }
  }

  @Test
  void deletedLineIsDamage() throws Exception {
    signed(3);
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    lines.remove(2);
    Files.writeString(file, String.join("\n", lines) + "\n");

    assertThatThrownBy(() -> logOf(key)).hasMessageContaining("is damaged at line 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"two lines", "a long tear", "a megabyte", "another key's"})
  void journalThatCannotBeReadStopsTheKeyAndSpendsNothing(String how) throws Exception {
    signed(1);
    String text = Files.readString(file);
    switch (how) {
      case "two lines" -> Files.writeString(file, text + "one\ntwo\n");
      case "a long tear" -> Files.writeString(file, text + "\0".repeat(JournalLine.MAX_SIZE + 1));
      case "a megabyte" -> Files.writeString(file, text + "x".repeat(1 << 20));
      default -> Files.writeString(file, text.replace(key.fingerprint(), "0".repeat(64)));
    }

    assertThatThrownBy(() -> sign(key))
        .isInstanceOf(StateException.class)
        .hasMessageContaining(file.getFileName().toString());
    assertThatThrownBy(() -> logOf(key)).isInstanceOf(StateException.class);

    Files.move(file, directory.resolve("kept"));
    assertThat(sign(key)).isEqualTo(1);
  }

  /** The counter takes four steps. A new journal takes five more, and releases after the last. */
  @Test
  void faultAtAnyStepOfAnEntryReleasesNothing() throws Exception {
    for (int step = 4; step < 9; step++) {
      Files.deleteIfExists(file);
      StatefulKey failing = key.using(Journals.fresh(new FileStore(directory, failingAt(step))));

      assertThatThrownBy(() -> sign(failing))
          .hasMessageStartingWith("cannot write the journal")
          .hasMessageContaining("No space left");

      long index = sign(key);
      assertThat(indicesOf(key)).endsWith(index).hasSize(step == 8 ? 2 : 1);
    }
  }

  @Test
  void lostCounterIsNeverAdoptedAtAnIndexThatHasSigned() throws Exception {
    signed(3);
    Files.delete(directory.resolve(key.fingerprint() + ".state"));

    assertThat(key.counters().status())
        .singleElement()
        .asString()
        .contains("counter there is lost");
    assertThat(indicesOf(key)).containsExactly(0L, 1L, 2L);
    assertThatThrownBy(() -> restarted(key).adopt(0)).hasMessageContaining("index 2 is spent");
    assertThatThrownBy(() -> sign(restarted(key))).isInstanceOf(NoCounterException.class);
    restarted(key).adopt(3);
    assertThat(sign(restarted(key))).isEqualTo(3);
  }

  @Test
  void lostCounterGetsItsMovedIndicesBackByAMoveOnly() throws Exception {
    Counters there = Journals.fresh(StateStore.inDirectory(directory.resolve("there")));
    key.moveTo(there);
    key.using(there).moveTo(key.counters());
    key.moveTo(there);
    Files.delete(directory.resolve(key.fingerprint() + ".state"));

    assertThatThrownBy(() -> restarted(key).adopt(1))
        .hasMessageContaining("moved to another store");
    assertThat(restarted(key).signaturesLeft()).isZero();

    Files.delete(directory.resolve(key.fingerprint() + ".state"));
    key.using(there).moveTo(restarted(key).counters());
    assertThat(sign(restarted(key))).isZero();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void newJournalIsSharedAsItsCounterIs() throws Exception {
    Set<PosixFilePermission> shared = PosixFilePermissions.fromString("rw-rw----");
    Files.setPosixFilePermissions(directory.resolve(key.fingerprint() + ".state"), shared);

    sign(key);

    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(shared);
  }

  @Test
  void indexWithTwoEntriesIsReported() throws Exception {
    StatefulKey paused = key.using(key.counters().withBlocksUpTo(2));
    sign(paused);
    sign(paused);
    assertThat(logOf(key).repeatedIndices()).isEmpty();
    paused.recordSignature(1, new byte[32], Optional.empty());

    assertThat(logOf(key).repeatedIndices()).containsExactly(1L);
    assertThat(logOf(key).spentWithoutEntry()).containsExactly(new IndexRange(2, 3));
  }

  @Test
  void longNamesCrossThePartsInWhichTheFileIsRead() throws Exception {
    Optional<String> name = Optional.of("\u00fc".repeat(4000));
    for (int i = 0; i < 25; i++) {
      key.recordSignature(key.reserveIndex(), new byte[32], name);
    }

    assertThat(Journals.entriesOf(key))
        .hasSize(25)
        .allMatch(entry -> ((JournalEntry.Signed) entry).file().equals(name));
  }

  @Test
  void frozenJournalOpensWholeAndStillGuardsItsKey() throws Exception {
    StatefulKey frozen = ((StatefulKey) FrozenSample.named("xmss").key()).using(key.counters());
    String fingerprint = frozen.fingerprint();
    Path samples = FrozenSample.DIRECTORY;
    for (String name :
        List.of("state/" + fingerprint + ".state", "journal/" + fingerprint + ".journal")) {
      Files.copy(samples.resolve(name), directory.resolve(Path.of(name).getFileName()));
    }
    Instant time = Instant.parse("2027-01-01T09:00:00.250Z");
    List<IndexRange> moved = List.of(new IndexRange(2, 4));

    assertThat(Journals.entriesOf(frozen))
        .containsExactly(
            new JournalEntry.Signed(
                fingerprint, time, "runner-1", "ci", 0, "ab".repeat(32), Optional.empty()),
            new JournalEntry.Signed(
                fingerprint,
                time,
                "runner-2",
                "ci",
                1,
                "cd".repeat(32),
                Optional.of("out/f\u00fcr #1.bin")),
            new JournalEntry.Moved(fingerprint, time, "runner-1", "ci", true, moved, "/media/usb"),
            new JournalEntry.Moved(
                fingerprint, time, "runner-1", "ci", false, moved, "/media/usb"));
    assertThatThrownBy(() -> sign(frozen)).hasMessageContaining("index 1 is spent");
  }

  /** Makes more signatures, and returns the file's bytes. */
  private byte[] signed(int count) throws Exception {
    for (int i = 0; i < count; i++) {
      sign(key);
    }
    return Files.readAllBytes(file);
  }

  /** Returns a disk that fails at one step. A write that fails leaves half of its bytes. */
  private static Disk failingAt(int step) {
    return new Disk() {
      private int stepsLeft = step;

      @Override
      public void write(FileChannel file, long position, byte[] bytes, int offset, int length)
          throws IOException {
        Disk.super.write(file, position, bytes, offset, stepsLeft == 0 ? length / 2 : length);
        step();
      }

      @Override
      public void sync(FileChannel file) throws IOException {
        step();
      }

      @Override
      public void syncDirectory(Path path) throws IOException {
        step();
      }

      private void step() throws IOException {
        if (stepsLeft-- == 0) {
          throw new IOException("No space left on device");
        }
      }
    };
  }
}
