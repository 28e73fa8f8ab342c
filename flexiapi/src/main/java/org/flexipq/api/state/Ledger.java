package org.flexipq.api.state;

import java.io.IOException;
import java.util.Optional;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.internal.Warnings;

/**
 * Reads and commits one key's record in one store, and notices if that record has gone back. Its
 * {@link Counter} calls it under a lock: only {@link #spentRunTo} is thread-safe.
 */
final class Ledger {
  /** Computes the next record. It runs again if another signer commits first. */
  interface Change {
    CounterRecord apply(CounterRecord before) throws StateException;
  }

  /** A committed change. */
  record Commit(CounterRecord before, CounterRecord after) {}

  private final StateStore store;
  private final Journaling journaling;
  private final String fingerprint;

  /** What this process has seen spent. If any of it is free again, the store was rolled back. */
  private volatile IndexSet seenSpent = IndexSet.EMPTY;

  /**
   * What the journal showed when it was last read. It is read <em>before</em> the record, because
   * entries are written after it. In the other order, an index that another signer took between the
   * two readings would be free in our record and spent in the journal, which looks like a restore.
   */
  private Evidence evidence = Evidence.NONE;

  Ledger(Counters counters, String fingerprint) {
    store = counters.store();
    journaling = counters.journaling();
    this.fingerprint = fingerprint;
  }

  /** Returns how messages name the key. */
  String key() {
    return Fingerprint.inMessage(fingerprint);
  }

  /** Returns the run of spent indices that ends with one which this process has reserved. */
  IndexRange spentRunTo(long index) throws StateException {
    for (IndexRange run : seenSpent.ranges()) {
      if (run.contains(index)) {
        return new IndexRange(run.first(), index + 1);
      }
    }
    throw new StateException("the default counters changed while " + key() + " was signing");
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
      evidence = journaling.evidence(fingerprint);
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

  /**
   * Reads the journal's evidence and the record, and writes nothing.
   *
   * @throws NoCounterException if the store has neither
   */
  KeyStatus status() throws StateException {
    IndexSet spent = IndexSet.EMPTY;
    Optional<String> problem;
    try {
      evidence = journaling.evidence(fingerprint);
      Optional<byte[]> stored = store.read(fingerprint);
      CounterRecord record = decode(stored);
      problem = stored.isEmpty() ? Optional.of(whyMissing()) : whyGoneBack(record);
      if (problem.isEmpty()) {
        return new KeyStatus(fingerprint, record.free(), record.spent(), problem);
      }
      spent = record.spent();
    } catch (DamagedException e) {
      problem = Optional.ofNullable(unusable(e).getMessage());
    } catch (IOException e) {
      throw unusable(e);
    }
    return new KeyStatus(fingerprint, IndexSet.EMPTY, spent.plus(evidence.spent()), problem);
  }

  /** Refuses a record that offers an index which this process or the journal knows to be gone. */
  CounterRecord checked(CounterRecord record) throws StateException {
    Optional<String> problem = whyGoneBack(record);
    if (problem.isPresent()) {
      throw new StateException(problem.get());
    }
    return record;
  }

  /**
   * Adopts a range from {@code next} on, and mends a record that has gone back. An operator whose
   * index the journal shows to be too low has misjudged, and may have missed signatures that have
   * no entry too. So that index is refused, and not raised.
   */
  CounterRecord adopted(CounterRecord record, IndexRange range, long next) throws StateException {
    // A new id voids any move to the restored record, which may have arrived once already.
    CounterRecord renamed = evidence.showsMoveAfter(record) ? record.withNewId() : record;
    CounterRecord taken = renamed.adopt(range, next).spend(seenSpent);
    CounterRecord adopted = evidence.lastMove().map(move -> move.applyTo(taken)).orElse(taken);
    IndexSet free = adopted.free().within(range);
    IndexSet journaled = evidence.spent().within(range);
    if (!free.isEmpty() && !journaled.isEmpty() && free.lowest().first() <= journaled.last()) {
      throw new StateException(
          "cannot adopt %s at index %d: its journal in %s shows that index %d is spent. Go past that index, and past any that may have signed without an entry or was reserved in a block"
              .formatted(key(), next, store, journaled.last()));
    }
    IndexSet inOtherRanges = adopted.free().common(evidence.spent());
    if (!inOtherRanges.isEmpty()) {
      Warnings.log(
          "the counter of %s had gone back in another of its ranges too. That range now goes on after index %d, from the journal. If it may have signed without an entry, adopt its key as well"
              .formatted(key(), inOtherRanges.last()));
    }
    return adopted.spend(evidence.spent());
  }

  private Optional<String> whyGoneBack(CounterRecord record) {
    IndexSet journaled = record.free().common(evidence.spent());
    String sign;
    if (!journaled.isEmpty()) {
      sign = "the journal shows that index " + journaled.last() + " is spent";
    } else if (evidence.showsMoveAfter(record)) {
      sign =
          "the journal shows a later move. Indices that were moved to another store must sign only there, and no adoption brings them back";
    } else if (record.free().overlaps(seenSpent)) {
      sign = "it offers an index that this process has seen spent";
    } else {
      return Optional.empty();
    }
    return Optional.of(
        "the counter of %s in %s has gone back, as after a restore: %s. To recover, %s"
            .formatted(key(), store, sign, Advice.RECOVER));
  }

  private String whyMissing() throws NoCounterException {
    if (evidence.equals(Evidence.NONE)) {
      throw new NoCounterException(
          "%s has no counter in %s. %s".formatted(key(), store, Advice.CHECK_THE_STORE));
    }
    return "%s has a journal in %s, but its counter there is lost. To recover, %s"
        .formatted(key(), store, Advice.RECOVER);
  }

  private CounterRecord decode(Optional<byte[]> stored) throws IOException {
    if (stored.isPresent()) {
      return RecordFormat.decode(fingerprint, stored.get());
    }
    CounterRecord blank = CounterRecord.blank();
    return evidence.lastMove().map(move -> move.setClockOf(blank)).orElse(blank);
  }

  StateException unusable(IOException e) {
    return new StateException(
        "cannot use the counter of " + key() + " in " + store + ": " + Failures.describe(e), e);
  }
}
