package org.flexipq.api.state;

import java.util.Optional;
import java.util.UUID;

/**
 * The indices that a journal shows to be no longer free. A counter that calls one of them free has
 * gone back.
 *
 * <p>The exact set of indices that have signed would grow without bound, because each signer that
 * ends with an unused block leaves a gap in it. So an entry vouches for more than its own index: it
 * vouches for the whole run of spent indices that ends there. That is sound, since a spent index
 * never becomes free. It closes the gaps, so the evidence has one range for each of the store's
 * ranges that has signed, in whatever order the entries were written.
 *
 * @param spent indices that the counter has called spent
 * @param departure the latest move to another store
 */
record Evidence(IndexSet spent, Optional<Departure> departure) {
  static final Evidence NONE = new Evidence(IndexSet.EMPTY, Optional.empty());

  /**
   * A record as it was just after a move out of it. Unlike spent indices, moved ones may come back,
   * and by a move that writes no entry, as an older release makes it. But each arrival lengthens
   * the record's list of received moves. So a record is older than this one if that list is
   * shorter, or if the list is as long and an index is free that was not.
   *
   * @param record the record's id. A record with another id has been adopted since
   * @param received how many moves the record had received
   * @param indices the indices that the record owned, and that were not free
   */
  record Departure(UUID record, int received, IndexSet indices) {
    /** Returns the text {@code ID/RECEIVED/INDICES}. */
    String encode() {
      return record + "/" + received + "/" + indices.encode();
    }

    /** Throws {@link IllegalArgumentException} if the text is not from {@link #encode}. */
    static Departure decode(String text) {
      String[] parts = text.split("/", -1);
      if (parts.length != 3) {
        throw new IllegalArgumentException("a departure has three parts");
      }
      return new Departure(
          UUID.fromString(parts[0]), Integer.parseInt(parts[1]), IndexSet.decode(parts[2]));
    }

    /** Tells whether a record is from before this departure. */
    boolean isAfter(CounterRecord other) {
      int count = other.received().size();
      return record.equals(other.id())
          && (count < received || (count == received && other.free().overlaps(indices)));
    }
  }

  /** Returns the evidence of one signature: a run of spent indices that ends with its own. */
  static Evidence ofSignature(IndexRange run) {
    return new Evidence(IndexSet.of(run), Optional.empty());
  }

  /** Returns the evidence of a move, given the record that the indices have just left. */
  static Evidence ofDeparture(CounterRecord drained) {
    IndexSet gone = IndexSet.union(drained.owned()).minus(drained.free());
    return new Evidence(
        IndexSet.EMPTY, Optional.of(new Departure(drained.id(), drained.received().size(), gone)));
  }

  /** Decodes the two fields in which a journal keeps evidence. */
  static Evidence decode(String spent, String departure) {
    return new Evidence(
        IndexSet.decode(spent),
        departure.isEmpty() ? Optional.empty() : Optional.of(Departure.decode(departure)));
  }

  /** Returns the departure as text, which is empty if there is none. */
  String encodeDeparture() {
    return departure.map(Departure::encode).orElse("");
  }

  /** Adds the evidence of a later entry. */
  Evidence plus(Evidence later) {
    return new Evidence(spent.plus(later.spent), later.departure.or(() -> departure));
  }

  /** Returns the departure, if the record has gone back to before it. */
  Optional<Departure> undoneBy(CounterRecord record) {
    return departure.filter(last -> last.isAfter(record));
  }
}
