package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flexipq.api.internal.Warnings;

/**
 * One key's journal in a directory: a header, and then a {@link JournalLine} for each entry. No
 * byte after the header is ever rewritten, so what a crash has torn stays in the file.
 *
 * <p>A torn entry has usually lost its end. If the disk wrote its blocks out of order, it may have
 * lost its start instead, and is then a line with no entry. So one such line in a row is passed
 * over. Two in a row are damage, and so is a gap in the entries' numbers, or a torn end that is
 * longer than any entry. Other damage to the last entry looks like a tear, so each tear is
 * reported.
 */
final class JournalFile {
  /** Reads part of the file, under the key's lock. The result is short only at the file's end. */
  interface Parts {
    String read(long position, int length) throws IOException;
  }

  /** The last whole entry, and whether anything follows it. */
  private record End(Optional<JournalLine> last, boolean isTorn) {
    long entries() {
      return last.map(JournalLine::number).orElse(0L);
    }

    Evidence evidence() {
      return last.map(JournalLine::evidence).orElse(Evidence.NONE);
    }
  }

  private static final String TITLE = "FlexiPQ journal ";
  private static final int VERSION = 1;
  private static final Pattern OTHER_VERSION = Pattern.compile(TITLE + "(?!" + VERSION + " )\\d+ ");

  /** Holds the last entry, unless that has an unusually long name. */
  private static final int USUAL_TAIL = 1 << 10;

  /** Holds the last entry, a line with no entry, and a torn end. */
  private static final int LONGEST_TAIL = 4 * JournalLine.MAX_SIZE;

  private static final int PART_SIZE = 1 << 18;

  private final String fingerprint;
  private final Path path;
  private final String header;

  JournalFile(String fingerprint, Path path) {
    this.fingerprint = fingerprint;
    this.path = path;
    header = TITLE + VERSION + " " + fingerprint + "\n";
  }

  /** Returns bytes of an open file, each as one character. */
  static Parts partsOf(FileChannel file) {
    return (position, length) -> {
      int available = (int) Math.max(0, Math.min(length, file.size() - position));
      return new String(Disk.read(file, position, available), ISO_8859_1);
    };
  }

  /** Returns the evidence of all entries, which the last one holds. */
  Evidence evidence(FileChannel file) throws IOException {
    return hasHeader(partsOf(file)) ? endOf(file).evidence() : Evidence.NONE;
  }

  /** Appends an entry, and makes it durable. */
  void append(FileChannel file, JournalEntry entry, Evidence evidence, Disk disk)
      throws IOException {
    if (!hasHeader(partsOf(file))) {
      // Whoever finds a header relies on the file's name being durable, so that comes first.
      disk.syncDirectory(path.resolveSibling("."));
      writeDurably(file, 0, header.getBytes(US_ASCII), disk);
    }
    End end = endOf(file);
    if (end.isTorn) {
      Warnings.log(
          "the last entry of %s is torn or damaged, and is passed over. If no crash explains that, make sure that the counter was not restored"
              .formatted(path));
    }
    byte[] line = new JournalLine(end.entries() + 1, entry, end.evidence().plus(evidence)).encode();
    if (line.length > JournalLine.MAX_SIZE) {
      throw new IOException(
          "its entry would pass the limit of " + (JournalLine.MAX_SIZE >> 10) + " KiB");
    }
    writeDurably(file, file.size(), line, disk);
  }

  /**
   * Gives each entry to the reader, which runs while no lock is held, as {@link Journal#read} does.
   */
  long read(Parts file, Consumer<JournalEntry> reader) throws IOException {
    if (!hasHeader(file)) {
      return 0;
    }
    Sequence lines = new Sequence(reader);
    long position = header.length();
    while (true) {
      String part = file.read(position, PART_SIZE);
      int start = 0;
      for (int end; (end = part.indexOf('\n', start)) >= 0; start = end + 1) {
        lines.take(part.substring(start, end));
      }
      if (part.length() < PART_SIZE) {
        // What is left has no line feed, and so is a torn entry.
        requireShortTear(part.length() - start);
        return lines.tears + (start < part.length() ? 1 : 0);
      }
      if (start == 0) {
        throw damaged("has an overlong line " + (lines.lineNumber + 1));
      }
      position += start;
    }
  }

  /** Checks that each line follows from those before it. */
  private final class Sequence {
    private final Consumer<JournalEntry> reader;
    private long lineNumber = 1;
    private long entries;
    private long tears;
    private boolean isAfterBadLine;

    Sequence(Consumer<JournalEntry> reader) {
      this.reader = reader;
    }

    void take(String text) throws DamagedException {
      lineNumber++;
      Optional<JournalLine> line = JournalLine.decode(fingerprint, text);
      if (line.isEmpty() ? isAfterBadLine : line.get().number() != entries + 1) {
        throw damaged("is damaged at line " + (isAfterBadLine ? lineNumber - 1 : lineNumber));
      }
      isAfterBadLine = line.isEmpty();
      if (line.isEmpty() || text.lastIndexOf('#') > 0) {
        tears++;
      }
      if (line.isPresent()) {
        entries++;
        reader.accept(line.get().entry());
      }
    }
  }

  /**
   * Tells whether the file starts with the header. It is false for a new file, and for one whose
   * header a crash has left short or zero.
   */
  private boolean hasHeader(Parts file) throws IOException {
    String start = file.read(0, header.length() + 1);
    if (start.startsWith(header)) {
      return true;
    }
    if (start.length() <= header.length() && header.startsWith(start.replace("\0", ""))) {
      return false;
    }
    if (OTHER_VERSION.matcher(start).lookingAt()) {
      throw new DamagedException("its journal was written by a later release of FlexiPQ");
    }
    throw damaged("has a damaged first line, or is another key's");
  }

  /** Finds the last whole entry, in time that does not depend on the file's length. */
  private End endOf(FileChannel file) throws IOException {
    long size = file.size();
    for (int length : new int[] {USUAL_TAIL, LONGEST_TAIL}) {
      long from = Math.max(header.length(), size - length);
      String tail = partsOf(file).read(from, length);
      int end = tail.lastIndexOf('\n');
      int tornEnd = tail.length() - 1 - end;
      requireShortTear(tornEnd);
      int badLines = 0;
      for (; end >= 0 && badLines < 2; badLines++) {
        int before = tail.lastIndexOf('\n', end - 1);
        Optional<JournalLine> line =
            JournalLine.decode(fingerprint, tail.substring(before + 1, end));
        if (line.isPresent()) {
          return new End(line, tornEnd > 0 || badLines > 0);
        }
        end = before;
      }
      if (from == header.length() && badLines < 2) {
        return new End(Optional.empty(), !tail.isEmpty());
      }
    }
    throw damaged("is damaged at its end");
  }

  private void requireShortTear(int length) throws DamagedException {
    if (length > JournalLine.MAX_SIZE) {
      throw damaged("is damaged at its end");
    }
  }

  private static void writeDurably(FileChannel file, long position, byte[] bytes, Disk disk)
      throws IOException {
    disk.write(file, position, bytes, 0, bytes.length);
    disk.sync(file);
  }

  private DamagedException damaged(String how) {
    return new DamagedException(
        "its journal, %s, %s. The file is text, so its other lines can still be read. To start a new journal, make sure that the counter was not restored, and move the file to a safe place"
            .formatted(path.getFileName(), how));
  }
}
