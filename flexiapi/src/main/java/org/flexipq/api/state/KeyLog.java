package org.flexipq.api.state;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.internal.Warnings;

/**
 * One key's journal, which has been read once, found whole, and compared with the key's counter. It
 * keeps 8 bytes for each signature, and none of the entries.
 */
public final class KeyLog {
  private final StateStore store;
  private final KeyStatus status;

  /** The index of each signature in the journal, in ascending order. */
  private final long[] indices;

  /** The status must be read first, so that a signature made in between leaves no false gap. */
  KeyLog(StateStore store, KeyStatus status) throws StateException {
    this.store = store;
    this.status = status;
    LongStream.Builder found = LongStream.builder();
    long tears =
        read(
            entry -> {
              if (entry instanceof JournalEntry.Signed signed) {
                found.add(signed.index());
              }
            });
    if (tears > 0) {
      Warnings.log(
          "the journal of %s was torn by a crash, or damaged at its end. Places where entries are not whole: %s"
              .formatted(Fingerprint.inMessage(status.fingerprint()), tears));
    }
    indices = found.build().sorted().toArray();
  }

  /** Returns the key's counter, as it was just before the journal was read. */
  public KeyStatus status() {
    return status;
  }

  /**
   * Reads the journal again, and gives each entry to the action, oldest first. Signatures that were
   * made since the first reading are left out, so that the entries agree with {@link
   * #spentWithoutEntry}.
   */
  public void forEachEntry(Consumer<JournalEntry> action) throws StateException {
    read(
        entry -> {
          if (!(entry instanceof JournalEntry.Signed signed)
              || Arrays.binarySearch(indices, signed.index()) >= 0) {
            action.accept(entry);
          }
        });
  }

  /**
   * Returns the indices that are spent and have no entry, in ascending order. <b>Any of them may
   * have signed</b>: through an older release, through a program with the journal off, or in
   * another store. Others were lost in a crash or with a block, or skipped by an adoption.
   */
  public Stream<IndexRange> spentWithoutEntry() {
    return status.spent().stream().flatMap(this::gapsIn);
  }

  /**
   * Returns the indices that have more than one entry, in ascending order. Each is a one-time key
   * that has signed twice, which lets others forge signatures.
   */
  public LongStream repeatedIndices() {
    return IntStream.range(1, indices.length)
        .filter(i -> indices[i] == indices[i - 1])
        .mapToLong(i -> indices[i])
        .distinct();
  }

  private long read(Consumer<JournalEntry> action) throws StateException {
    try {
      return Journal.of(store).read(status.fingerprint(), action);
    } catch (IOException e) {
      throw new StateException(
          "cannot read the journal of %s in %s: %s"
              .formatted(Fingerprint.inMessage(status.fingerprint()), store, Failures.describe(e)),
          e);
    }
  }

  /** Returns the gap before each entry in the range, and the gap after the last one. */
  private Stream<IndexRange> gapsIn(IndexRange range) {
    int first = countBelow(range.first());
    int end = countBelow(range.end());
    return IntStream.rangeClosed(first, end)
        .mapToObj(
            i -> {
              long from = i == first ? range.first() : indices[i - 1] + 1;
              return new IndexRange(from, Math.max(from, i == end ? range.end() : indices[i]));
            })
        .filter(gap -> gap.size() > 0);
  }

  /** Returns how many entries have a lower index. */
  private int countBelow(long index) {
    int found = Arrays.binarySearch(indices, index);
    int count = found >= 0 ? found : -found - 1;
    while (count > 0 && indices[count - 1] == index) {
      count--;
    }
    return count;
  }
}
