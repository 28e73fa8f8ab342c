package org.flexipq.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.KeyStatus;
import org.flexipq.api.state.StateException;

/** The verb {@code status}. */
final class StatusCommand extends Verb {
  private static final String ROW = "%-64s %10s %10s  %s";

  /** A key's status, and the argument that named the key, if one did. */
  private record Row(KeyStatus status, Optional<Path> argument) {
    String name() {
      return argument.map(Path::toString).orElse("key " + status.fingerprint());
    }

    long spent() {
      return status.spent().stream().mapToLong(IndexRange::size).sum();
    }
  }

  private final Supplier<List<Path>> keys =
      syntax.anyFiles("KEY", CountedKey.DESCRIPTION + " The default is every key in the store.");
  private final Supplier<Boolean> json = Json.flag(syntax);
  private final Supplier<Optional<Long>> failBelow =
      syntax.optional(
          Long.class,
          "--fail-below N",
          "Ends with status 1 if a listed key has fewer than N signatures left.");
  private final KeyOptions options = KeyOptions.forPublicKeys(syntax);

  StatusCommand() {
    super(
        "Tells how many signatures each key has left.",
        "Needs only to read the store. Ends with status 2 if a counter is missing, damaged or has gone back.");
  }

  @Override
  int run() throws Failure, StateException {
    long least = failBelow.get().orElse(0L);
    if (least < 0) {
      throw new Failure("--fail-below must be a number from 0");
    }
    // With the journal on, a role that may not read it is told that restores go unnoticed.
    Counters counters = Counters.getDefault().withJournal();
    List<Row> rows = rowsOf(counters);
    if (json.get()) {
      printJson(rows, counters);
    } else if (!rows.isEmpty()) {
      printTable(rows);
    }
    int worst = printed();
    if (rows.isEmpty()) {
      warnOfEmptyStore(counters);
    }
    for (Row row : rows) {
      long left = row.status.signaturesLeft();
      if (row.status.problem().isPresent()) {
        complain(row.status.problem().get());
        worst = FAILED;
      } else if (left < least) {
        complain(row.name() + " has fewer than " + least + " signatures left: " + left);
        worst = Math.max(worst, BAD);
      }
    }
    return worst;
  }

  private List<Row> rowsOf(Counters counters) throws Failure, StateException {
    if (keys.get().isEmpty()) {
      return counters.status().stream().map(status -> new Row(status, Optional.empty())).toList();
    }
    List<Row> rows = new ArrayList<>();
    for (Path key : keys.get()) {
      rows.add(new Row(counters.status(CountedKey.fingerprintOf(key, options)), Optional.of(key)));
    }
    return rows;
  }

  private void printTable(List<Row> rows) {
    list(ROW.formatted("fingerprint", "left", "spent", "free indices"));
    for (Row row : rows) {
      KeyStatus status = row.status;
      String free = status.problem().isPresent() ? "none: cannot sign" : inWords(status.free());
      list(
          ROW.formatted(status.fingerprint(), status.signaturesLeft(), row.spent(), free)
              + row.argument.map(key -> "  (" + key + ")").orElse(""));
    }
  }

  private void printJson(List<Row> rows, Counters counters) {
    Json.Array array = new Json.Array(this::list);
    for (Row row : rows) {
      Map<String, Object> fields = new LinkedHashMap<>();
      row.argument.ifPresent(key -> fields.put("key", key.toString()));
      fields.put("fingerprint", row.status.fingerprint());
      fields.put("store", counters.toString());
      fields.put("signaturesLeft", row.status.signaturesLeft());
      fields.put("spent", row.spent());
      fields.put("free", row.status.free().stream().map(Json::of).toList());
      row.status.problem().ifPresent(problem -> fields.put("problem", problem));
      array.add(fields);
    }
    array.end();
  }
}
