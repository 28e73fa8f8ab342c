package org.flexipq.cli;

import java.io.Serial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.JournalEntry;
import org.flexipq.api.state.KeyLog;
import org.flexipq.api.state.KeyStatus;
import org.flexipq.api.state.StateException;

/** The verb {@code log}. */
final class LogCommand extends Verb {
  private final Supplier<Optional<Path>> key =
      syntax.optionalFile(
          "KEY", CountedKey.DESCRIPTION + " The default is every key in the store.");
  private final Supplier<Boolean> json = Json.flag(syntax);
  private final KeyOptions options = KeyOptions.forPublicKeys(syntax);

  /** Ends the reading of a journal, which may have millions of entries, once nobody takes them. */
  private static final class UnwritableOutput extends RuntimeException {
    @Serial private static final long serialVersionUID = 1;
  }

  LogCommand() {
    super(
        "Lists what each key has signed, and its spent indices that have no entry in the journal.",
        "Needs only to read the store. Ends with status 1 if an index has signed twice.");
  }

  @Override
  int run() throws Failure, StateException {
    Counters counters = Counters.getDefault();
    // Each journal is read whole before any is printed, so that a damaged one prints nothing.
    List<KeyLog> logs = new ArrayList<>();
    for (String fingerprint : fingerprintsIn(counters)) {
      logs.add(counters.log(fingerprint));
    }
    try {
      print(logs);
    } catch (UnwritableOutput e) {
      throw StandardOutput.failureOfSystemOut();
    }
    int worst = printed();
    if (logs.isEmpty()) {
      warnOfEmptyStore(counters);
    }
    for (KeyLog log : logs) {
      worst = Math.max(worst, reportTrouble(log));
    }
    return worst;
  }

  private void print(List<KeyLog> logs) throws StateException {
    if (json.get()) {
      Json.Array array = new Json.Array(this::listOrStop);
      for (KeyLog log : logs) {
        String fingerprint = log.status().fingerprint();
        log.forEachEntry(entry -> array.add(LogJson.of(entry)));
        log.spentWithoutEntry().forEach(gap -> array.add(LogJson.withoutEntry(fingerprint, gap)));
      }
      array.end();
    } else {
      for (KeyLog log : logs) {
        listOrStop("key " + log.status().fingerprint());
        log.forEachEntry(entry -> listOrStop("  " + describe(entry)));
        log.spentWithoutEntry().forEach(gap -> listOrStop("  " + describe(gap)));
      }
    }
  }

  private void listOrStop(String line) {
    list(line);
    if (System.out.checkError()) {
      throw new UnwritableOutput();
    }
  }

  private List<String> fingerprintsIn(Counters counters) throws Failure, StateException {
    return key.get().isPresent()
        ? List.of(CountedKey.fingerprintOf(key.get().get(), options))
        : counters.status().stream().map(KeyStatus::fingerprint).toList();
  }

  private int reportTrouble(KeyLog log) {
    log.status().problem().ifPresent(this::warn);
    long[] repeated = log.repeatedIndices().toArray();
    for (long index : repeated) {
      complain(
          "key %s has signed more than once with index %s, so others may be able to forge its signatures"
              .formatted(log.status().fingerprint(), index));
    }
    return repeated.length > 0 ? BAD : DONE;
  }

  private static String describe(JournalEntry entry) {
    String origin = entry.time() + "  " + entry.user() + "@" + entry.host() + "  ";
    if (entry instanceof JournalEntry.Signed signed) {
      String file = signed.file().map(name -> "  " + name).orElse("");
      return origin + "index " + signed.index() + "  sha256 " + signed.sha256() + file;
    }
    JournalEntry.Moved moved = (JournalEntry.Moved) entry;
    String direction = moved.outgoing() ? " moved to " : " moved here from ";
    return origin + "indices " + inWords(moved.indices()) + direction + moved.otherStore();
  }

  private static String describe(IndexRange gap) {
    String indices = gap.size() == 1 ? "index " + gap.first() : "indices " + gap;
    return "spent with no entry, and may have signed: " + indices;
  }
}
