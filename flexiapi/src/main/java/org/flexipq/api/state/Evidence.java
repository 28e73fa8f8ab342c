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
 * @param departure the latest indices that were moved to another store
 */
record Evidence(IndexSet spent, Optional<Departure> departure) {
  static final Evidence NONE = new Evidence(IndexSet.EMPTY, Optional.empty());

  /**
   * Indices that were moved to another store. Unlike spent ones they may come back, by a move that
   * writes no entry, as an older release makes it. So they count as gone only until the record has
   * received another move.
   *
   * @param record the id of the record that they left
   * @param received how many moves that record had received by then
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

    private Departure followedBy(Departure later) {
      return record.equals(later.record) && received == later.received
          ? new Departure(record, received, indices.plus(later.indices))
          : later;
    }
  }

  /** Returns the evidence of one signature: a run of spent indices that ends with its own. */
  static Evidence ofSignature(IndexRange run) {
    return new Evidence(IndexSet.of(run), Optional.empty());
  }

  /** Returns the evidence of a move, given the record that the indices have just left. */
  static Evidence ofDeparture(CounterRecord drained, IndexSet indices) {
    // A move that is run again may name indices that have come back since.
    IndexSet gone = indices.minus(drained.free());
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
    Optional<Departure> latest =
        later.departure.map(next -> departure.map(last -> last.followedBy(next)).orElse(next));
    return new Evidence(spent.plus(later.spent), latest.or(() -> departure));
  }

  /** Returns the indices that have left this record, and cannot have come back to it. */
  IndexSet movedOutOf(CounterRecord record) {
    return departure
        .filter(last -> last.record.equals(record.id()))
        .filter(last -> record.received().size() <= last.received)
        .map(Departure::indices)
        .orElse(IndexSet.EMPTY);
  }
}
