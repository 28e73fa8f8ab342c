package org.flexipq.api.state;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A {@link JournalEntry} as seven pieces of text, which are fields of a line in a directory, and
 * columns in a database.
 *
 * @param kind {@code signed}, {@code moved-out} or {@code moved-in}
 * @param indices a signature's index, or the ranges of a move
 * @param sha256 the digest of a signature's message; empty for a move
 * @param name a signature's file, which may be empty, or the other store of a move
 */
record EntryFields(
    String time,
    String host,
    String user,
    String kind,
    String indices,
    String sha256,
    String name) {
  static final int COUNT = 7;

  private static final String SIGNED = "signed";
  private static final String MOVED_OUT = "moved-out";
  private static final String MOVED_IN = "moved-in";
  private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{64}");

  static EntryFields of(JournalEntry entry) {
    String time = entry.time().toString();
    if (entry instanceof JournalEntry.Signed signed) {
      String index = Long.toString(signed.index());
      String file = signed.file().orElse("");
      return new EntryFields(
          time, entry.host(), entry.user(), SIGNED, index, signed.sha256(), file);
    }
    JournalEntry.Moved moved = (JournalEntry.Moved) entry;
    String kind = moved.outgoing() ? MOVED_OUT : MOVED_IN;
    String indices = new IndexSet(moved.indices()).encode();
    return new EntryFields(time, entry.host(), entry.user(), kind, indices, "", moved.otherStore());
  }

  /** Takes the fields in the order of {@link #toList}. */
  static EntryFields of(List<String> all) {
    return new EntryFields(
        all.get(0), all.get(1), all.get(2), all.get(3), all.get(4), all.get(5), all.get(6));
  }

  List<String> toList() {
    return List.of(time, host, user, kind, indices, sha256, name);
  }

  /** Throws {@link IllegalArgumentException} if the fields are not those of an entry. */
  JournalEntry toEntry(String fingerprint) {
    if (kind.equals(MOVED_OUT) || kind.equals(MOVED_IN)) {
      List<IndexRange> ranges = IndexSet.decode(indices).ranges();
      return new JournalEntry.Moved(
          fingerprint, instant(), host, user, kind.equals(MOVED_OUT), ranges, name);
    }
    long index = Long.parseLong(indices);
    if (!kind.equals(SIGNED)
        || index < 0
        || index == Long.MAX_VALUE
        || !DIGEST.matcher(sha256).matches()) {
      throw new IllegalArgumentException("the entry is neither a signature nor a move");
    }
    Optional<String> file = name.isEmpty() ? Optional.empty() : Optional.of(name);
    return new JournalEntry.Signed(fingerprint, instant(), host, user, index, sha256, file);
  }

  private Instant instant() {
    try {
      return Instant.parse(time);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException("the entry has no valid time", e);
    }
  }
}
