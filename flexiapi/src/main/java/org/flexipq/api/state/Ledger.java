package org.flexipq.api.state;

import java.io.IOException;
import java.util.Optional;
import org.flexipq.api.internal.Failures;

/**
 * Reads and commits one key's record in one store. Not thread-safe: its {@link Counter} calls it
 * under a lock.
 */
final class Ledger {
  /** Computes the next record. It runs again if another signer commits first. */
  interface Change {
    CounterRecord apply(CounterRecord before) throws StateException;
  }

  /** A committed change. */
  record Commit(CounterRecord before, CounterRecord after) {}

  private final StateStore store;
  private final String fingerprint;

  /** What this process has seen spent. If any of it is free again, the store was rolled back. */
  private IndexSet seenSpent = IndexSet.EMPTY;

  Ledger(StateStore store, String fingerprint) {
    this.store = store;
    this.fingerprint = fingerprint;
  }

  /** Returns how messages name the key. */
  String key() {
    return "key " + fingerprint.substring(0, 16);
  }

  IndexSet seenSpent() {
    return seenSpent;
  }

  /** Returns the record; a blank one if the store has none. */
  CounterRecord read() throws StateException {
    try {
      return checked(decode(store.read(fingerprint)));
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /**
   * Commits a change durably. It writes even an unchanged record, since a writer that crashed may
   * have left that record readable but not yet durable.
   */
  Commit update(Change change) throws StateException {
    return Deadline.run(deadline -> update(change, deadline));
  }

  private Commit update(Change change, Deadline deadline) throws StateException {
    try {
      for (int attempt = 0; attempt == 0 || !deadline.hasPassed(); attempt++) {
        Optional<byte[]> stored = store.read(fingerprint);
        CounterRecord before = decode(stored);
        CounterRecord after = change.apply(before);
        byte[] encoded = RecordFormat.encode(fingerprint, checked(after));
        if (store.compareAndSet(fingerprint, stored.orElse(null), encoded)) {
          seenSpent = seenSpent.plus(after.spent());
          return new Commit(before, after);
        }
        Backoff.pause(attempt);
      }
      throw new IOException("others kept changing it for " + deadline);
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /** Refuses a record that offers an index which this process knows to be spent. */
  CounterRecord checked(CounterRecord record) throws StateException {
    if (record.free().overlaps(seenSpent)) {
      throw new StateException(
          "the counter of %s in %s has gone back, as after a restore. To recover, %s"
              .formatted(key(), store, Advice.RECOVER));
    }
    return record;
  }

  private CounterRecord decode(Optional<byte[]> stored) throws IOException {
    return stored.isEmpty()
        ? CounterRecord.blank()
        : RecordFormat.decode(fingerprint, stored.get());
  }

  StateException unusable(IOException e) {
    return new StateException(
        "cannot use the counter of " + key() + " in " + store + ": " + Failures.describe(e), e);
  }
}
