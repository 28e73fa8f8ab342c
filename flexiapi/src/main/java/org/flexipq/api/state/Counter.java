package org.flexipq.api.state;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.flexipq.api.internal.Warnings;
import org.flexipq.api.state.CounterRecord.Transfer;

/**
 * The policy for one key in one store: which index signs next, and which indices may be adopted or
 * given away. Every copy of the key in this process shares it.
 */
final class Counter {
  /** A run of reserved indices: the store counts them as spent, but they have not signed yet. */
  private static final class Block {
    long next;
    long end;
    long freeInStore;
    long warningThreshold;
    int sizeOfNext = 1;
    long warnedAt = Long.MAX_VALUE;

    long size() {
      return end - next;
    }

    boolean serves(IndexRange range) {
      return size() > 0 && range.contains(next);
    }
  }

  /** Work that needs this counter to itself. */
  private interface Locked<T> {
    T run() throws StateException;
  }

  private final Lock lock = new ReentrantLock();
  private final Counters settings;
  private final String fingerprint;
  private final Ledger ledger;

  /**
   * The reserved blocks, each under the end of its key's range. Evolving a key does not change that
   * end, so the evolved key continues the same block.
   */
  private final Map<Long, Block> blocks = new HashMap<>();

  Counter(Counters settings, String fingerprint) {
    this.settings = settings;
    this.fingerprint = fingerprint;
    ledger = new Ledger(settings, fingerprint);
  }

  /** Returns an index that the store has durably marked as spent, and given to nobody else. */
  long reserve(StatefulKey key) throws StateException {
    return locked(
        () -> {
          Block block = blocks.computeIfAbsent(key.range().end(), unused -> new Block());
          if (!block.serves(key.range())) {
            refill(key, block);
          }
          long index = block.next++;
          long left = block.size() + block.freeInStore;
          if (left <= block.warningThreshold && left <= block.warnedAt / 2) {
            block.warnedAt = left;
            Warnings.log(ledger.key() + " is running out: signatures left: " + left);
          }
          return index;
        });
  }

  long left(StatefulKey key) throws StateException {
    return locked(() -> blockOf(key).map(Block::size).orElse(0L) + freeInStore(key).size());
  }

  long next(StatefulKey key) throws StateException {
    return locked(
        () -> {
          Optional<Block> block = blockOf(key);
          if (block.isPresent()) {
            return block.get().next;
          }
          return freeOrRefuse(key, recordFor(key, ledger.read())).lowest().first();
        });
  }

  /** Returns the indices of the key's range that this store counts as neither free nor spent. */
  IndexSet givenAway(StatefulKey key) throws StateException {
    if (key.range().size() == 0) {
      return IndexSet.EMPTY;
    }
    CounterRecord record = locked(() -> recordFor(key, ledger.read()));
    return IndexSet.of(key.range()).minus(record.free()).minus(record.spent());
  }

  /** Tells whether the next change to the counter would adopt a foreign key automatically. */
  boolean wouldAdopt(StatefulKey key) throws StateException {
    return key.isForeign()
        && key.range().size() > 0
        && settings.adoptsForeignKeys()
        && !locked(ledger::read).knows(key.range());
  }

  void requireInRange(StatefulKey key, long next) throws StateException {
    IndexRange range = key.range();
    if (!range.contains(next)) {
      throw range.size() == 0
          ? noRange()
          : new StateException(
              "index " + next + " is outside the range of " + ledger.key() + ", " + range);
    }
  }

  /**
   * Adopts the key's range, to sign from {@code next} on. The caller has checked that index with
   * {@link #requireInRange}.
   */
  void adopt(StatefulKey key, long next) throws StateException {
    freeOrRefuse(
        key,
        updateWithoutBlocks(record -> ledger.adopted(caughtUp(key, record), key.range(), next)));
  }

  /** Gives away the highest {@code count} free indices, and returns them. */
  IndexRange split(StatefulKey key, long count) throws StateException {
    Ledger.Commit commit =
        locked(
            () ->
                changeFree(
                    key, record -> record.giveAway(IndexSet.of(highestFree(key, record, count)))));
    return highestFree(key, commit.before(), count);
  }

  /**
   * Returns the key's record, and first creates an empty one if the store has none. A move needs
   * the id of its target record.
   */
  CounterRecord open() throws StateException {
    return update(record -> record);
  }

  /** The first step of a move: turns the key's free indices into an outgoing transfer. */
  CounterRecord drain(StatefulKey key, UUID target) throws StateException {
    return updateWithoutBlocks(
        stored -> {
          CounterRecord record = ledger.checked(recordFor(key, stored));
          if (stored.id().equals(target)) {
            throw new StateException("the two stores are one, or one is a copy of the other");
          }
          IndexSet free = record.free().within(key.range());
          if (free.isEmpty()) {
            return record;
          }
          IndexRange span = new IndexRange(key.range().first(), free.highest().end());
          return record.send(new Transfer(UUID.randomUUID(), target, span, free));
        });
  }

  /** The second step of a move, in the target store: makes the transfer's indices free there. */
  CounterRecord receive(Transfer transfer, IndexSet spentAtSource) throws StateException {
    return update(
        record -> {
          if (!record.id().equals(transfer.target())) {
            throw new StateException("the counter in " + settings + " was replaced during a move");
          }
          return ledger.checked(record).receive(transfer, spentAtSource);
        });
  }

  /** The last step of a move, in the source store: forgets the transfer, which has arrived. */
  void confirm(Transfer transfer) throws StateException {
    update(record -> record.confirm(transfer));
  }

  /** Writes the entry of a signature. It takes no lock, so other threads can reserve meanwhile. */
  void recordSignature(long index, byte[] sha256, Optional<String> file) throws StateException {
    settings.journaling().recordSignature(fingerprint, ledger.spentRunTo(index), sha256, file);
  }

  void recordDeparture(Transfer transfer, CounterRecord drained, Counter target)
      throws StateException {
    settings
        .journaling()
        .recordMove(fingerprint, transfer, drained, true, target.settings.toString());
  }

  void recordArrival(Transfer transfer, CounterRecord filled, Counter source)
      throws StateException {
    settings
        .journaling()
        .recordMove(fingerprint, transfer, filled, false, source.settings.toString());
  }

  /** Runs work under this counter's lock. The wait for the lock and the work share one deadline. */
  private <T> T locked(Locked<T> work) throws StateException {
    return Deadline.run(
        deadline -> {
          try {
            new Wait(deadline, "another thread that is using it").lock(lock);
          } catch (IOException e) {
            throw ledger.unusable(e);
          }
          try {
            return work.run();
          } finally {
            lock.unlock();
          }
        });
  }

  private CounterRecord update(Ledger.Change change) throws StateException {
    return locked(() -> ledger.update(change).after());
  }

  /**
   * Discards this process's reserved blocks, and commits a change after which they must not sign.
   */
  private CounterRecord updateWithoutBlocks(Ledger.Change change) throws StateException {
    return locked(
        () -> {
          blocks.clear();
          return ledger.update(change).after();
        });
  }

  private Optional<Block> blockOf(StatefulKey key) {
    return Optional.ofNullable(blocks.get(key.range().end()))
        .filter(block -> block.serves(key.range()));
  }

  private void refill(StatefulKey key, Block block) throws StateException {
    int wanted = block.sizeOfNext;
    Ledger.Commit commit =
        changeFree(key, record -> record.spend(IndexSet.of(lowestFree(key, record, wanted))));
    IndexRange reserved = lowestFree(key, commit.before(), wanted);
    block.next = reserved.first();
    block.end = reserved.end();
    block.freeInStore = commit.after().free().within(key.range()).size();
    block.warningThreshold = settings.warningThreshold(commit.after().widened(key.range()));
    block.sizeOfNext = (int) Math.min(2L * wanted, settings.largestBlock());
  }

  /**
   * Commits a change to the key's free indices. The change is given, and the result holds, the
   * stored record as {@link #recordFor} adjusts it.
   */
  private Ledger.Commit changeFree(StatefulKey key, Ledger.Change change) throws StateException {
    Ledger.Commit commit =
        ledger.update(stored -> change.apply(ledger.checked(recordFor(key, stored))));
    return new Ledger.Commit(recordFor(key, commit.before()), commit.after());
  }

  private IndexSet freeInStore(StatefulKey key) throws StateException {
    return key.range().size() == 0
        ? IndexSet.EMPTY
        : recordFor(key, ledger.read()).free().within(key.range());
  }

  /**
   * Returns the stored record, adjusted for this key. A foreign key's own index marks all below it
   * as spent, and an unknown foreign key is adopted if that is allowed. Any other unknown key is
   * refused.
   */
  private CounterRecord recordFor(StatefulKey key, CounterRecord record) throws StateException {
    IndexRange range = key.range();
    if (range.size() == 0) {
      throw noRange();
    }
    if (record.knows(range)) {
      return caughtUp(key, record);
    }
    if (key.isForeign() && settings.adoptsForeignKeys()) {
      return record.adopt(range, range.first());
    }
    String advice =
        key.isForeign()
            ? "If it has never signed through FlexiPQ and signs nowhere else, run: flexipq adopt KEY. If it has, and that counter is lost, "
            : "Only if no store has its counter, ";
    throw new NoCounterException(
        "%s has no counter in %s%s, so its used indices are unknown. %s %s%s"
            .formatted(
                ledger.key(),
                settings,
                record.owned().isEmpty() ? "" : " for the indices " + range,
                Advice.CHECK_THE_STORE,
                advice,
                Advice.RECOVER));
  }

  private static CounterRecord caughtUp(StatefulKey key, CounterRecord record) {
    return key.isForeign() ? record.catchUp(key.range().first()) : record;
  }

  private IndexRange lowestFree(StatefulKey key, CounterRecord record, int most)
      throws StateException {
    IndexRange lowest = freeOrRefuse(key, record).lowest();
    return new IndexRange(lowest.first(), lowest.first() + Math.min(most, lowest.size()));
  }

  private IndexRange highestFree(StatefulKey key, CounterRecord record, long count)
      throws StateException {
    IndexRange highest = freeOrRefuse(key, record).highest();
    if (count < 1 || count > highest.size()) {
      throw new StateException(
          "cannot split off %d indices of %s: choose a number from 1 to %d"
              .formatted(count, ledger.key(), highest.size()));
    }
    return new IndexRange(highest.end() - count, highest.end());
  }

  private IndexSet freeOrRefuse(StatefulKey key, CounterRecord record) throws StateException {
    IndexSet free = record.free().within(key.range());
    if (!free.isEmpty()) {
      return free;
    }
    if (record.outgoing().stream()
        .anyMatch(move -> !move.indices().within(key.range()).isEmpty())) {
      throw new KeyExhaustedException(
          "a move of %s out of %s is unfinished: run it again, to the same store. If that is gone for good, adopt the key in a new one: %s"
              .formatted(ledger.key(), settings, Advice.RECOVER));
    }
    if (record.spent().within(key.range()).size() == key.range().size()) {
      throw exhausted();
    }
    throw new KeyExhaustedException(
        "%s has no signatures left in %s: the rest were split off or moved to another store. Indices that were moved sign in that store, and a spare must be adopted in a new one"
            .formatted(ledger.key(), settings));
  }

  private KeyExhaustedException noRange() {
    return new KeyExhaustedException(
        ledger.key() + " has no indices: it is exhausted, or all were split off");
  }

  private KeyExhaustedException exhausted() {
    return new KeyExhaustedException(
        ledger.key() + " is exhausted: it has no signatures left. Generate a new key");
  }
}
