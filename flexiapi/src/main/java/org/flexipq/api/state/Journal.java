package org.flexipq.api.state;

import java.io.IOException;
import java.io.Serial;
import java.util.Set;
import java.util.function.Consumer;

/** The journals of all keys in one store. It is thread-safe, and its entries never change. */
interface Journal {
  /**
   * This user cannot have a journal in this store: the store has none, or the database denies it to
   * the user's role. Of all failures, only this one lets a signature leave without its entry.
   */
  final class UnavailableException extends IOException {
    @Serial private static final long serialVersionUID = 1;

    UnavailableException(String reason) {
      super(reason);
    }
  }

  /** Returns a store's journal. A store that an application has implemented has none. */
  static Journal of(StateStore store) throws UnavailableException {
    if (store instanceof BuiltInStore own) {
      return own.journal();
    }
    throw new UnavailableException("only FlexiPQ's own stores have one");
  }

  /**
   * Returns what all of a key's entries together show of its counter. It is asked before each
   * reservation, so its cost must not grow with the number of signatures.
   */
  Evidence evidence(String fingerprint) throws IOException;

  /**
   * Adds an entry, and returns only once that would survive a power cut.
   *
   * @param evidence what this one entry shows of the counter
   */
  void append(JournalEntry entry, Evidence evidence) throws IOException;

  /**
   * Gives a key's entries to the reader, oldest first, in constant memory.
   *
   * @return how many torn entries of a file were passed over
   */
  long read(String fingerprint, Consumer<JournalEntry> reader) throws IOException;

  /** Returns the keys that have a journal. */
  Set<String> fingerprints() throws IOException;
}
