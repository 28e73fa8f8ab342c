package org.flexipq.api.state;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * All that one store knows of one key. An index that is owned, but neither free nor spent, has been
 * given away. Nothing ever leaves {@code owned} or {@code spent}.
 *
 * @param id distinguishes this record from the same key's record in another store
 * @param owned each range that the store has adopted or received, not merged with its neighbours
 * @param free what may still sign
 * @param spent what has signed, or may have
 * @param outgoing moves that have left this record, and are not known to have arrived
 * @param received the moves that have arrived, so that none counts twice
 */
record CounterRecord(
    UUID id,
    List<IndexRange> owned,
    IndexSet free,
    IndexSet spent,
    List<Transfer> outgoing,
    List<UUID> received) {

  /**
   * Indices on their way to another record.
   *
   * @param id identifies this move
   * @param target the id of the only record that may take them
   * @param span what the target then owns: from the key's first index to the highest moved
   * @param indices what becomes free there
   */
  record Transfer(UUID id, UUID target, IndexRange span, IndexSet indices) {}

  static CounterRecord blank() {
    return new CounterRecord(
        UUID.randomUUID(), List.of(), IndexSet.EMPTY, IndexSet.EMPTY, List.of(), List.of());
  }

  /** Returns a key's range as the store first got it, before evolving the key raised its start. */
  IndexRange widened(IndexRange range) {
    for (IndexRange taken : owned) {
      if (taken.contains(range.first())) {
        return new IndexRange(taken.first(), range.end());
      }
    }
    return range;
  }

  boolean knows(IndexRange range) {
    return IndexSet.union(owned).overlaps(IndexSet.of(range));
  }

  /**
   * Adopts a range whose indices below {@code next} are used. A store adopts an index only once: if
   * it already owns any part of the range, this frees nothing, and only spends the indices below
   * {@code next}.
   *
   * <p>A first adoption changes the record's id. That voids any unfinished move to this record,
   * which might bring the same indices a second time.
   */
  CounterRecord adopt(IndexRange range, long next) {
    CounterRecord taken = knows(range) ? this : withNewId().own(range, IndexSet.of(range));
    return taken.spend(IndexSet.of(new IndexRange(range.first(), next)));
  }

  /**
   * Accounts for a foreign key file whose next index is {@code index}. If the store adopted an
   * older copy of that file, the other library has since used or given away the indices below this
   * one. So they are marked as spent.
   */
  CounterRecord catchUp(long index) {
    for (IndexRange range : owned) {
      if (range.contains(index)) {
        return spend(IndexSet.of(new IndexRange(range.first(), index)));
      }
    }
    return this;
  }

  CounterRecord spend(IndexSet indices) {
    return new CounterRecord(
        id, owned, free.minus(indices), spent.plus(indices), outgoing, received);
  }

  CounterRecord giveAway(IndexSet indices) {
    return new CounterRecord(id, owned, free.minus(indices), spent, outgoing, received);
  }

  /** Gives indices away, and owns them from now on, so that no adoption frees them. */
  CounterRecord ownAsGivenAway(IndexSet indices) {
    CounterRecord owner = this;
    for (IndexRange range : indices.ranges()) {
      owner = owner.own(range, IndexSet.EMPTY);
    }
    return owner.giveAway(indices);
  }

  CounterRecord send(Transfer transfer) {
    return new CounterRecord(
        id,
        owned,
        free.minus(transfer.indices),
        spent,
        joined(outgoing, List.of(transfer)),
        received);
  }

  /**
   * Makes a move's indices free here, except those that either store has spent. Receiving the same
   * move again changes nothing.
   */
  CounterRecord receive(Transfer transfer, IndexSet spentAtSource) {
    if (received.contains(transfer.id)) {
      return this;
    }
    return own(transfer.span, transfer.indices)
        .spend(spentAtSource.within(transfer.span))
        .withArrivals(List.of(transfer.id));
  }

  CounterRecord withArrivals(List<UUID> moves) {
    return new CounterRecord(id, owned, free, spent, outgoing, joined(received, moves));
  }

  CounterRecord confirm(Transfer transfer) {
    List<Transfer> others = outgoing.stream().filter(each -> !each.equals(transfer)).toList();
    return new CounterRecord(id, owned, free, spent, others, received);
  }

  CounterRecord withNewId() {
    return new CounterRecord(UUID.randomUUID(), owned, free, spent, outgoing, received);
  }

  private CounterRecord own(IndexRange range, IndexSet freed) {
    List<IndexRange> all = new ArrayList<>(owned);
    all.addAll(IndexSet.of(range).minus(IndexSet.union(owned)).ranges());
    return new CounterRecord(
        id, List.copyOf(all), free.plus(freed.minus(spent)), spent, outgoing, received);
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
