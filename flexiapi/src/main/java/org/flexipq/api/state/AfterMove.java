package org.flexipq.api.state;

import java.util.UUID;
import java.util.stream.Stream;

/**
 * What a journal keeps of a key's record as it was just after a move, so as to recognise an older
 * record.
 *
 * <p>A spent index never becomes free, but one that was given away may: a later move can bring it
 * back. That move may write no entry, if an older release makes it. But it always lengthens the
 * record's list of arrivals, so the length of that list serves as the record's clock. A record that
 * is made anew or mended is first set to this clock.
 *
 * @param arrivals how many moves the record had received
 * @param away the indices that the record had given away, by a move or a split
 */
record AfterMove(int arrivals, IndexSet away) {
  /** No record has room for more ids than this. */
  private static final int MAX_ARRIVALS = RecordFormat.MAX_SIZE / (2 * Long.BYTES);

  static AfterMove of(CounterRecord record) {
    IndexSet away = IndexSet.union(record.owned()).minus(record.free()).minus(record.spent());
    return new AfterMove(record.received().size(), away);
  }

  /** Returns the text {@code ARRIVALS/AWAY}. */
  String encode() {
    return arrivals + "/" + away.encode();
  }

  /** Throws {@link IllegalArgumentException} if the text is not from {@link #encode}. */
  static AfterMove decode(String text) {
    String[] parts = text.split("/", -1);
    int arrivals = Integer.parseInt(parts[0]);
    if (parts.length != 2 || arrivals < 0 || arrivals > MAX_ARRIVALS) {
      throw new IllegalArgumentException("this is not a count of moves and a list of ranges");
    }
    return new AfterMove(arrivals, IndexSet.decode(parts[1]));
  }

  /** Tells whether a record lacks an arrival, or offers an index that nothing has brought back. */
  boolean isLaterThan(CounterRecord record) {
    int received = record.received().size();
    return received < arrivals || (received == arrivals && record.free().overlaps(away));
  }

  /** Returns the record with its clock not behind this one. Unknown arrivals get random ids. */
  CounterRecord setClockOf(CounterRecord record) {
    return record.withArrivals(
        Stream.generate(UUID::randomUUID)
            .limit(Math.max(0, arrivals - record.received().size()))
            .toList());
  }

  /** Returns the record without the indices that are away, unless it has had a later arrival. */
  CounterRecord applyTo(CounterRecord record) {
    return record.received().size() > arrivals ? record : setClockOf(record).ownAsGivenAway(away);
  }
}
