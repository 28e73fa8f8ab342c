package org.flexipq.api.state;

import java.util.Optional;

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
 * @param lastMove what the counter was after its latest move, in either direction
 */
record Evidence(IndexSet spent, Optional<AfterMove> lastMove) {
  static final Evidence NONE = new Evidence(IndexSet.EMPTY, Optional.empty());

  /** Returns the evidence of one signature: a run of spent indices that ends with its own. */
  static Evidence ofSignature(IndexRange run) {
    return new Evidence(IndexSet.of(run), Optional.empty());
  }

  /** Returns the evidence of a move, given the record that the indices have just left or joined. */
  static Evidence ofMove(CounterRecord record) {
    return new Evidence(record.spent(), Optional.of(AfterMove.of(record)));
  }

  /** Decodes the two fields in which a journal keeps evidence. */
  static Evidence decode(String spent, String lastMove) {
    return new Evidence(
        IndexSet.decode(spent),
        lastMove.isEmpty() ? Optional.empty() : Optional.of(AfterMove.decode(lastMove)));
  }

  /** Returns the last move as text, which is empty if there is none. */
  String encodeLastMove() {
    return lastMove.map(AfterMove::encode).orElse("");
  }

  /** Adds the evidence of a later entry. */
  Evidence plus(Evidence later) {
    return new Evidence(spent.plus(later.spent), later.lastMove.or(() -> lastMove));
  }

  /** Tells whether a record is from before the last move. */
  boolean showsMoveAfter(CounterRecord record) {
    return lastMove.filter(move -> move.isLaterThan(record)).isPresent();
  }
}
