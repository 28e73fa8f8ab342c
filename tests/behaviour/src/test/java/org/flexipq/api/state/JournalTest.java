package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.flexipq.api.state.Journals.backUp;
import static org.flexipq.api.state.Journals.entriesOf;
import static org.flexipq.api.state.Journals.indicesOf;
import static org.flexipq.api.state.Journals.logOf;
import static org.flexipq.api.state.Journals.restarted;
import static org.flexipq.api.state.StatefulScheme.sign;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Postgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What the journal promises in each store: a record of signatures, and a check of the counter. */
@ParameterizedClass
@ValueSource(strings = {"memory", "directory", "database"})
class JournalTest {
  private final String kind;
  @TempDir Path directory;
  private StateStore store;
  private StatefulKey key;

  JournalTest(String kind) {
    this.kind = kind;
  }

  @BeforeEach
  void makeKey() throws Exception {
    store =
        switch (kind) {
          case "memory" -> StateStore.inMemory();
          case "directory" -> StateStore.inDirectory(directory.resolve("state"));
          default -> StateStore.inDatabase(Postgres.newSchema());
        };
    key = StatefulScheme.XMSS.small(Journals.fresh(store));
  }

  @AfterEach
  void closeStore() throws StateException {
    if (key != null) {
      key.counters().close();
    }
  }

  @Test
  void namesStayText() throws Exception {
    String name =
        "a'); DROP TABLE flexipq_journal; --\n#2\t\"\\%41+ {call} ? $$ \u00fc\ud83d\ude00";
    JournalEntry entry =
        new JournalEntry.Signed(
            key.fingerprint(),
            Instant.parse("2027-03-04T05:06:07.008Z"),
            "h" + name,
            "u" + name,
            0,
            "f".repeat(64),
            Optional.of(name));

    Journal.of(store).append(entry, Evidence.ofSignature(new IndexRange(0, 1)));

    assertThat(entriesOf(key)).containsExactly(entry);
  }

  @Test
  void existingStoreGainsAJournalAndWhatCameBeforeHasNoEntry() throws Exception {
    StatefulKey without = key.using(StatefulScheme.fresh(store));
    sign(without);
    sign(without);
    assertThat(entriesOf(key)).isEmpty();

    sign(key);
    sign(without);
    sign(key);
    key.adopt(9);

    assertThat(indicesOf(key)).containsExactly(2L, 4L);
    assertThat(logOf(key).spentWithoutEntry())
        .containsExactly(new IndexRange(0, 2), new IndexRange(3, 4), new IndexRange(5, 9));
  }

  @Test
  void counterThatIsRestoredAloneStopsEverySignerUntilItIsAdoptedPastTheJournal() throws Exception {
    sign(key);
    Callable<Boolean> restore = backUp(key);
    sign(key);
    sign(key);
    restore.call();

    assertGoneBack(() -> sign(restarted(key)), "index 2 is spent. To recover");
    assertGoneBack(() -> sign(key.using(StatefulScheme.fresh(store))), "flexipq adopt");
    assertGoneBack(() -> restarted(key).split(1), "index 2");
    assertThatThrownBy(() -> restarted(key).moveTo(elsewhere())).hasMessageContaining("gone back");
    KeyStatus status = key.counters().status(key.fingerprint());
    assertThat(status.problem().orElseThrow()).contains("has gone back");
    assertThat(status.signaturesLeft()).isZero();
    assertThatThrownBy(() -> restarted(key).adopt(2)).hasMessageContaining("index 2 is spent");

    restarted(key).adopt(3);
    assertThat(sign(restarted(key))).isEqualTo(3);
  }

  @Test
  void restoreIsNoticedThoughTheLastEntryIsNotTheHighest() throws Exception {
    StatefulKey slow = key.using(Journals.fresh(store).withBlocksUpTo(2));
    sign(slow);
    sign(slow);
    Callable<Boolean> restore = backUp(key);
    sign(key);
    sign(slow);
    assertThat(indicesOf(key)).containsExactly(0L, 1L, 3L, 2L);
    restore.call();

    assertGoneBack(() -> sign(restarted(key)), "index 3");
    assertThatThrownBy(() -> restarted(key).adopt(3)).hasMessageContaining("index 3 is spent");
  }

  @Test
  void twoRangesInOneStoreSignSideBySideAndEachIsWatched() throws Exception {
    StatefulKey.Split split = key.split(24);
    StatefulKey high = split.spare().using(elsewhere());
    high.adopt(40);
    high.moveTo(key.counters());
    high = high.using(key.counters());
    StatefulKey low = split.kept();
    assertThat(List.of(sign(high), sign(low), sign(high))).containsExactly(40L, 0L, 41L);
    Callable<Boolean> restore = backUp(key);
    assertThat(List.of(sign(low), sign(high))).containsExactly(1L, 42L);
    restore.call();

    assertGoneBack(() -> sign(restarted(low)), "is spent");
    assertThatThrownBy(() -> restarted(low).adopt(1)).hasMessageContaining("index 1 is spent");
    try (LoggedWarnings warnings = new LoggedWarnings()) {
      restarted(low).adopt(2);
      assertThat(warnings.messages()).singleElement().asString().contains("after index 42");
    }
    assertThat(List.of(sign(restarted(low)), sign(restarted(high)))).containsExactly(2L, 43L);
  }

  @Test
  void moveIsAnEntryInBothStoresAndARestoreDoesNotUndoIt() throws Exception {
    sign(key);
    Callable<Boolean> restore = backUp(key);
    Counters there = elsewhere();
    key.moveTo(there);

    List<IndexRange> moved = List.of(new IndexRange(1, 64));
    assertThat((JournalEntry.Moved) entriesOf(key).get(1))
        .returns(true, JournalEntry.Moved::outgoing)
        .returns(moved, JournalEntry.Moved::indices)
        .returns(there.toString(), JournalEntry.Moved::otherStore);
    assertThat((JournalEntry.Moved) entriesOf(key.using(there)).get(0))
        .returns(false, JournalEntry.Moved::outgoing)
        .returns(moved, JournalEntry.Moved::indices)
        .returns(store.toString(), JournalEntry.Moved::otherStore);

    restore.call();
    assertGoneBack(() -> sign(restarted(key)), "moved to another store");
    assertThatThrownBy(() -> restarted(key).adopt(5)).isInstanceOf(KeyExhaustedException.class);
    assertThat(restarted(key).signaturesLeft()).isZero();
  }

  @Test
  void keyThatMovedOutAndBackRecoversFromARestoreAndCanMoveAgain() throws Exception {
    Callable<Boolean> restore = backUp(key);
    Counters there = elsewhere();
    key.moveTo(there);
    sign(key.using(there));
    key.using(there).moveTo(key.counters());
    restore.call();

    assertGoneBack(() -> sign(restarted(key)), "index 0 is spent");
    assertThatThrownBy(() -> restarted(key).adopt(0)).hasMessageContaining("index 0 is spent");
    restarted(key).adopt(10);
    restarted(key).moveTo(there);
    key.using(there).moveTo(StatefulScheme.fresh(store));

    assertThat(sign(restarted(key))).isEqualTo(10);
  }

  @Test
  void logLeavesOutWhatWasSignedAfterItFoundTheGaps() throws Exception {
    StatefulKey inBlocks = key.using(key.counters().withBlocksUpTo(2));
    sign(inBlocks);
    sign(inBlocks);
    KeyLog log = Journals.logOf(key);
    sign(inBlocks);

    List<JournalEntry> entries = new ArrayList<>();
    log.forEachEntry(entries::add);

    assertThat(entries).hasSize(2);
    assertThat(log.spentWithoutEntry()).containsExactly(new IndexRange(2, 3));
  }

  @Test
  void counterThatComesBackWithoutAnEntryRaisesNoAlarm() throws Exception {
    Counters there = elsewhere();
    key.moveTo(there);
    sign(key.using(there));

    key.using(StatefulScheme.fresh(there.store())).moveTo(StatefulScheme.fresh(store));

    assertThat(sign(restarted(key))).isEqualTo(1);
  }

  @Test
  void rivalsWithBlocksRaiseNoFalseAlarm() throws Exception {
    StatefulKey large = StatefulScheme.XMSS.large(key.counters());
    List<Callable<Long>> signers = new ArrayList<>();
    for (int block : new int[] {1, 1, 4, 16}) {
      StatefulKey copy = large.using(Journals.fresh(store).withBlocksUpTo(block));
      signers.add(() -> sign(copy));
    }

    List<Long> released = Rivals.race(40, signers);

    assertThat(indicesOf(large)).containsExactlyInAnyOrderElementsOf(released);
  }

  @Test
  void rivalThatSignsBetweenTheTwoReadingsRaisesNoFalseAlarm() throws Exception {
    StateStore overtaken =
        afterFirstRead(() -> assertThat(catchThrowable(() -> sign(key))).isNull());

    assertThat(sign(key.using(Journals.fresh(overtaken)))).isEqualTo(1);
  }

  @Test
  void updateThatThrewIsNoPartOfTheDigest() throws Exception {
    Runnable closedPool =
        () -> {
          throw new IllegalStateException("the pool is closed");
        };
    byte[] message = new byte[100_000];
    Signature signer = Registry.getSignature("XMSS");
    signer.initSign(key.using(Journals.fresh(afterFirstRead(closedPool))));

    assertThatThrownBy(() -> signer.update(message)).hasMessage("the pool is closed");
    signer.sign(message);

    assertThat(((JournalEntry.Signed) entriesOf(key).get(0)).sha256())
        .isEqualTo(Journals.sha256(message));
  }

  @Test
  void statusListsEachKeyWithWhatItHasLeft() throws Exception {
    StatefulKey other = StatefulScheme.CMSS.small(key.counters());
    sign(key);
    key.split(4);

    assertThat(key.counters().status())
        .extracting(KeyStatus::fingerprint)
        .containsExactlyInAnyOrder(key.fingerprint(), other.fingerprint())
        .isSorted();
    assertThat(key.counters().status(key.fingerprint()))
        .returns(59L, KeyStatus::signaturesLeft)
        .returns(List.of(new IndexRange(1, 60)), KeyStatus::free)
        .returns(List.of(new IndexRange(0, 1)), KeyStatus::spent)
        .returns(Optional.empty(), KeyStatus::problem);
    assertThatThrownBy(() -> key.counters().status("0".repeat(64)))
        .isInstanceOf(NoCounterException.class);
  }

  @Test
  void damagedCounterHidesNeitherItsJournalNorOtherKeys() throws Exception {
    StatefulScheme.CMSS.small(key.counters());
    sign(key);
    store.compareAndSet(key.fingerprint(), store.read(key.fingerprint()).get(), new byte[9]);

    assertThat(key.counters().status())
        .extracting(status -> status.problem().map(text -> text.contains("is damaged")))
        .containsExactlyInAnyOrder(Optional.empty(), Optional.of(true));
    assertThat(indicesOf(key)).containsExactly(0L);
  }

  private Counters elsewhere() {
    Path other = directory.resolve("elsewhere");
    return Journals.fresh(
        store.isDurable() ? StateStore.inDirectory(other) : StateStore.inMemory());
  }

  /** Returns the store, with something that happens as the first reading of a record ends. */
  private StateStore afterFirstRead(Runnable event) {
    BuiltInStore real = (BuiltInStore) store;
    return new BuiltInStore() {
      private boolean hasHappened;

      @Override
      public Optional<byte[]> read(String fingerprint) throws IOException {
        Optional<byte[]> record = real.read(fingerprint);
        if (!hasHappened) {
          hasHappened = true;
          event.run();
        }
        return record;
      }

      @Override
      public boolean compareAndSet(String fingerprint, byte[] expected, byte[] updated)
          throws IOException {
        return real.compareAndSet(fingerprint, expected, updated);
      }

      @Override
      public Set<String> fingerprints() throws IOException {
        return real.fingerprints();
      }

      @Override
      public Journal journal() {
        return real.journal();
      }
    };
  }

  private static void assertGoneBack(Callable<?> work, String detail) {
    assertThatThrownBy(work::call)
        .isInstanceOf(StateException.class)
        .hasMessageContaining("has gone back")
        .hasMessageContaining(detail);
  }
}
