package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.flexipq.api.internal.JdkProviders;

/** Reads a key's journal, and restores its counter alone. */
final class Journals {
  private Journals() {}

  /** Returns counters with the journal on, which know nothing but their store. */
  static Counters fresh(StateStore store) {
    return StatefulScheme.fresh(store).withJournal();
  }

  /** Returns the key as a new process with the journal on would have it. */
  static StatefulKey restarted(StatefulKey key) throws StateException {
    return key.using(fresh(key.counters().store()));
  }

  static String sha256(byte[] message) {
    return HexFormat.of().formatHex(JdkProviders.digest("SHA-256").digest(message));
  }

  static KeyLog logOf(StatefulKey key) throws StateException {
    return key.counters().log(key.fingerprint());
  }

  static List<JournalEntry> entriesOf(StatefulKey key) throws StateException {
    List<JournalEntry> entries = new ArrayList<>();
    logOf(key).forEachEntry(entries::add);
    return entries;
  }

  /** Returns the indices of the journal's signatures, in the order in which they were written. */
  static List<Long> indicesOf(StatefulKey key) throws StateException {
    return entriesOf(key).stream()
        .filter(JournalEntry.Signed.class::isInstance)
        .map(entry -> ((JournalEntry.Signed) entry).index())
        .toList();
  }

  /** A signer that dies after it has written its entry leaves one more than was released. */
  static void assertOneEntryEach(StatefulKey key, List<Long> released, int deaths)
      throws StateException {
    List<Long> entries = indicesOf(key);
    Set<Long> distinct = new HashSet<>(entries);
    assertThat(entries.size())
        .isEqualTo(distinct.size())
        .isLessThanOrEqualTo(released.size() + deaths);
    assertThat(released)
        .filteredOn(index -> !distinct.contains(index))
        .as("without an entry")
        .isEmpty();
  }

  /** Copies the key's counter, and returns the work that restores that copy. */
  static Callable<Boolean> backUp(StatefulKey key) throws IOException, StateException {
    StateStore store = key.counters().store();
    String fingerprint = key.fingerprint();
    byte[] copy = store.read(fingerprint).orElseThrow();
    return () -> store.compareAndSet(fingerprint, store.read(fingerprint).orElseThrow(), copy);
  }
}
