package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * One entry of a journal file, as {@code docs/reference/formats.md} gives it: a line that starts
 * with {@code #}, has its fields between tabs, and ends with a checksum. Names are percent-encoded,
 * so none can end a field or start an entry.
 *
 * <p>A crash can leave the first part of an entry, without its line feed. The next entry is then
 * appended to the same line. So a line's entry is what follows its <em>last</em> {@code #}.
 *
 * @param number counts the file's entries from 1, so that a lost one is noticed
 * @param evidence that of this entry and all before it, so that a signer reads only the last line
 */
record JournalLine(long number, JournalEntry entry, Evidence evidence) {
  /** The most bytes in a line: room for the longest path, or for over a thousand ranges. */
  static final int MAX_SIZE = 1 << 16;

  private static final int FIELDS = 1 + EntryFields.COUNT + 2;
  private static final int CHECKSUM_DIGITS = 8;

  /** Returns the line, with its line feed. */
  byte[] encode() {
    List<String> fields = new ArrayList<>();
    fields.add("#" + number);
    EntryFields.of(entry).toList().forEach(field -> fields.add(escaped(field)));
    fields.add(evidence.spent().encode());
    fields.add(evidence.encodeLastMove());
    String body = String.join("\t", fields) + "\t";
    return (body + checksum(entry.fingerprint(), body) + "\n").getBytes(US_ASCII);
  }

  /** Returns the entry with which a line ends, if that is whole. The line has no line feed. */
  static Optional<JournalLine> decode(String fingerprint, String line) {
    int start = line.lastIndexOf('#');
    int end = line.length() - CHECKSUM_DIGITS;
    if (start < 0 || end <= start) {
      return Optional.empty();
    }
    String body = line.substring(start, end);
    List<String> fields = List.of(body.substring(1).split("\t", -1));
    if (fields.size() != FIELDS + 1 || !line.endsWith(checksum(fingerprint, body))) {
      return Optional.empty();
    }
    try {
      List<String> ofEntry = new ArrayList<>(fields.subList(1, 1 + EntryFields.COUNT));
      ofEntry.replaceAll(field -> URLDecoder.decode(field, UTF_8));
      return Optional.of(
          new JournalLine(
              Long.parseLong(fields.get(0)),
              EntryFields.of(ofEntry).toEntry(fingerprint),
              Evidence.decode(fields.get(FIELDS - 2), fields.get(FIELDS - 1))));
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  /** Leaves the punctuation of times, paths and ranges as it is, for people who read the file. */
  private static String escaped(String field) {
    return URLEncoder.encode(field, UTF_8)
        .replace("%3A", ":")
        .replace("%2F", "/")
        .replace("%2C", ",");
  }

  private static String checksum(String fingerprint, String body) {
    byte[] bytes = body.getBytes(UTF_8);
    return HexFormat.of().toHexDigits(RecordFormat.checksum(fingerprint, bytes, bytes.length));
  }
}
