package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(StatefulScheme.class)
class DiskFaultsTest {
  /** How the step that fails leaves the file. */
  enum Fault {
    /** As a full disk does: nothing more is written. */
    CLEAN,
    /** Half of the record is written. */
    TORN,
    /** What was written since the last sync is lost. */
    DROPPED,
    /** What was written since the last sync is garbage. */
    GARBLED
  }

  private static final int STEPS = 4;

  private final StatefulScheme scheme;
  @TempDir Path directory;
  private StatefulKey key;
  private Path file;

  DiskFaultsTest(StatefulScheme scheme) {
    this.scheme = scheme;
  }

  @BeforeEach
  void makeKey() throws Exception {
    key = scheme.large(StatefulScheme.fresh(StateStore.inDirectory(directory)));
    file = directory.resolve(key.fingerprint() + ".state");
  }

  @Test
  void anyTwoFaultsInARowReleaseNothingAndLeaveACounter() throws Exception {
    List<Long> indices = new ArrayList<>();
    int faults = STEPS * Fault.values().length;
    for (int pair = 0; pair < faults * faults; pair++) {
      for (int fault : new int[] {pair / faults, pair % faults}) {
        StatefulKey failing =
            restarted(new FaultyDisk(fault % STEPS, Fault.values()[fault / STEPS]));
        assertThatThrownBy(() -> StatefulScheme.sign(failing))
            .isInstanceOf(StateException.class)
            .hasMessageContaining("No space left");
      }
      indices.add(StatefulScheme.sign(restarted(Disk.REAL)));
    }

    assertThat(indices).doesNotHaveDuplicates();
    assertThat(StatefulScheme.sign(restarted(new FaultyDisk(STEPS, Fault.CLEAN))))
        .as("there is no further step")
        .isGreaterThan(Collections.max(indices));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void faultWhileMakingTheCounterLeavesAllOrNothing(int step) throws Exception {
    Files.delete(file);

    assertThatThrownBy(() -> restarted(new FaultyDisk(step, Fault.TORN)).adopt(7))
        .isInstanceOf(StateException.class);

    assertThat(Files.exists(file)).isEqualTo(step == 5);
    restarted(Disk.REAL).adopt(7);
    assertThat(StatefulScheme.sign(restarted(Disk.REAL))).isEqualTo(7);
  }

  @Test
  void anyOneDamagedByteChangesNothing() throws Exception {
    StatefulScheme.sign(key);
    byte[] good = Files.readAllBytes(file);
    Disk unsynced = new FaultyDisk(-1, Fault.CLEAN);

    try (RandomAccessFile raw = new RandomAccessFile(file.toFile(), "rw");
        LoggedWarnings warnings = new LoggedWarnings()) {
      for (int position = 0; position < good.length; position++) {
        raw.seek(position);
        int before = raw.read();
        raw.seek(position);
        raw.write(~before);
        assertThat(StatefulScheme.sign(restarted(unsynced))).isEqualTo(position + 1);
      }
      assertThat(warnings.messages()).isNotEmpty().allMatch(line -> line.contains("was damaged"));
    }
  }

  @Test
  void everyTruncationAndDamageToBothCopiesIsRefused() throws Exception {
    byte[] good = Files.readAllBytes(file);
    StatefulKey reader = restarted(Disk.REAL);

    try (RandomAccessFile raw = new RandomAccessFile(file.toFile(), "rw")) {
      for (int length = good.length - 1; length >= 0; length--) {
        raw.setLength(length);
        assertThatThrownBy(() -> StatefulScheme.sign(reader)).hasMessageContaining("is damaged");
      }
    }
    Files.write(file, Samples.flipped(Samples.flipped(good, 30), 4096 + 30));
    assertThatThrownBy(() -> StatefulScheme.sign(reader)).hasMessageContaining("is damaged");
    assertThatThrownBy(() -> reader.adopt(0)).hasMessageContaining("is damaged");
  }

  @Test
  void anotherKeysStateFileIsRefused() throws Exception {
    StatefulKey other = scheme.small(key.counters());
    Files.copy(
        directory.resolve(other.fingerprint() + ".state"),
        file,
        StandardCopyOption.REPLACE_EXISTING);

    assertThatThrownBy(() -> StatefulScheme.sign(key)).hasMessageContaining("another key's");
  }

  @Test
  void runningProcessNoticesARestoredStore() throws Exception {
    byte[] backup = Files.readAllBytes(file);
    StatefulScheme.sign(key);
    Files.write(file, backup);

    assertThatThrownBy(() -> StatefulScheme.sign(key)).hasMessageContaining("has gone back");

    key.adopt(0);
    assertThat(StatefulScheme.sign(key)).isEqualTo(1);
  }

  @Test
  void recordThatOutgrowsABlockSurvivesAFaultAtEachStep() throws Exception {
    StateStore store = StateStore.inDirectory(directory);
    byte[] large = Samples.bytes(6000, 1);
    for (int step = 0; step < 6; step++) {
      String fingerprint = Integer.toString(step).repeat(64);
      store.compareAndSet(fingerprint, null, new byte[9]);
      StateStore failing = new FileStore(directory, new FaultyDisk(step, Fault.TORN));

      assertThatThrownBy(() -> failing.compareAndSet(fingerprint, new byte[9], large))
          .isInstanceOf(IOException.class);

      assertThat(store.read(fingerprint).orElseThrow()).isEqualTo(step < 2 ? new byte[9] : large);
    }
  }

  private StatefulKey restarted(Disk disk) {
    return key.using(StatefulScheme.fresh(new FileStore(directory, disk)));
  }

  /** Fails at one step. It only pretends to sync, which no test could tell. */
  private static final class FaultyDisk implements Disk {
    private final Fault fault;
    private final Map<Long, byte[]> unsynced = new HashMap<>();
    private int stepsLeft;

    FaultyDisk(int step, Fault fault) {
      stepsLeft = step;
      this.fault = fault;
    }

    @Override
    public void write(FileChannel file, long position, byte[] bytes, int offset, int length)
        throws IOException {
      if (fault == Fault.DROPPED || fault == Fault.GARBLED) {
        unsynced.put(position, Disk.read(file, position, length));
      }
      if (stepsLeft != 0 || fault == Fault.TORN) {
        Disk.super.write(file, position, bytes, offset, stepsLeft == 0 ? 50 : length);
      }
      step(file);
    }

    @Override
    public void sync(FileChannel file) throws IOException {
      step(file);
      unsynced.clear();
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
      step();
      Disk.super.rename(from, to);
    }

    @Override
    public void syncDirectory(Path path) throws IOException {
      step();
    }

    private void step(FileChannel file) throws IOException {
      if (stepsLeft == 0 && (fault == Fault.DROPPED || fault == Fault.GARBLED)) {
        for (Map.Entry<Long, byte[]> block : unsynced.entrySet()) {
          byte[] left =
              fault == Fault.DROPPED ? block.getValue() : Samples.bytes(block.getValue().length, 1);
          Disk.super.write(file, block.getKey(), left, 0, left.length);
        }
      }
      step();
    }

    private void step() throws IOException {
      if (stepsLeft-- == 0) {
        throw new IOException("No space left on device");
      }
    }
  }
}
