package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The journals of a {@link Database}, in one table. Rows are only ever inserted, and a unique index
 * refuses a second signature with one index. Signers insert side by side, so a row holds its own
 * {@link Evidence} only, and a query gathers that of all.
 */
final class JdbcJournal implements Journal {
  private static final String TABLE = "flexipq_journal";

  /**
   * Confines the transaction to the schema of the counters. The search path may have other schemas,
   * which are other stores, and a journal from one of those would not be about these counters.
   */
  private static final String BESIDE_THE_COUNTERS =
      "SELECT set_config('search_path', relnamespace::regnamespace::text, true) FROM pg_class WHERE oid = to_regclass('flexipq_counters')";

  private static final String CREATE =
      """
      CREATE TABLE IF NOT EXISTS flexipq_journal (
        fingerprint varchar(64) NOT NULL, id bigint GENERATED ALWAYS AS IDENTITY,
        time timestamptz NOT NULL, host text NOT NULL, user_name text NOT NULL, kind text NOT NULL,
        key_index bigint, moved text, sha256 text NOT NULL, name text NOT NULL,
        spent_from bigint, spent text, after_move text NOT NULL,
        PRIMARY KEY (fingerprint, id), UNIQUE (fingerprint, key_index))
      """;

  private static final String INSERT =
      """
      INSERT INTO flexipq_journal (fingerprint, time, host, user_name, kind, sha256, name, after_move,
                                   key_index, spent_from, moved, spent)
      VALUES ('%s', %s::timestamptz, %s, %s, %s, %s, %s, %s, %s)
      """;

  /** Gives null if the table is missing, and else whether this role may read it. */
  private static final String MAY_READ =
      "SELECT has_table_privilege(to_regclass('flexipq_journal'), 'SELECT')";

  /**
   * Steps down the unique index, from the highest signature to the highest below that one's run of
   * spent indices, and so on. So it reads one row for each run, and one for each move.
   */
  private static final String EVIDENCE =
      """
      WITH RECURSIVE runs AS (
        (SELECT spent_from, key_index FROM flexipq_journal
          WHERE fingerprint = '%1$s' AND key_index >= 0 ORDER BY key_index DESC LIMIT 1)
        UNION ALL
        SELECT lower.* FROM runs, LATERAL (
          SELECT spent_from, key_index FROM flexipq_journal
           WHERE fingerprint = '%1$s' AND key_index < least(runs.spent_from, runs.key_index)
           ORDER BY key_index DESC LIMIT 1) lower)
      SELECT concat(spent_from, '-', key_index), '', 0 AS id FROM runs
      UNION ALL
      SELECT spent, after_move, id FROM flexipq_journal WHERE fingerprint = '%1$s' AND key_index IS NULL
      ORDER BY id
      """;

  /**
   * Gives a row as {@link #EVIDENCE} does, and whether that row is all the evidence. It is if the
   * key has no move, which would sort first, and its highest signature's run starts at index 0.
   * Most keys are like that, and the server plans this query in a quarter of the time.
   */
  private static final String TOP_ROW =
      """
      SELECT concat(spent_from, '-', key_index), '', spent_from = 0 FROM flexipq_journal
       WHERE fingerprint = '%s' ORDER BY key_index DESC LIMIT 1
      """;

  private static final int PAGE_ROWS = 1000;

  /** Gives the {@link EntryFields}, and then the id, of the rows that follow an id. */
  private static final String PAGE =
      """
      SELECT to_char(time AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), host, user_name, kind,
             coalesce(key_index::text, moved), sha256, name, id
        FROM flexipq_journal WHERE fingerprint = '%s' AND id > %s ORDER BY id LIMIT %s
      """;

  /** Steps from each key to the next, where DISTINCT would read every row. */
  private static final String KEYS =
      """
      WITH RECURSIVE keys AS (
        SELECT min(fingerprint) AS found FROM flexipq_journal
        UNION ALL
        SELECT (SELECT min(fingerprint) FROM flexipq_journal WHERE fingerprint > found)
          FROM keys WHERE found IS NOT NULL)
      SELECT found FROM keys WHERE found IS NOT NULL
      """;

  /**
   * Keeps each query on its index. The planner's statistics can be stale, as after a restore, and
   * it would then read or sort all of a key's rows for each signature and for each page.
   */
  private static final String USE_THE_INDEX =
      "SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true), set_config('jit', 'off', true)";

  private static final String INSUFFICIENT_PRIVILEGE = "42501";

  private final Database database;

  /** Whether the last query worked. Until one has, the catalogue is asked first. */
  private volatile boolean wasReadable;

  /** Whether {@link #TOP_ROW} has been enough so far. Once it has not, it is no longer tried. */
  private volatile boolean wasTopRowEnough = true;

  JdbcJournal(Database database) {
    this.database = database;
  }

  @Override
  public Evidence evidence(String fingerprint) throws IOException {
    Evidence all = Evidence.NONE;
    for (List<Object> row : evidenceRows(Fingerprint.checked(fingerprint))) {
      try {
        all = all.plus(Evidence.decode(String.valueOf(row.get(0)), String.valueOf(row.get(1))));
      } catch (IllegalArgumentException e) {
        throw damaged("one of the key's rows");
      }
    }
    return all;
  }

  @Override
  public void append(JournalEntry entry, Evidence evidence) throws IOException {
    String insert = insertOf(entry, evidence);
    Deadline.run(
        deadline -> {
          // The deadline ends this loop: once it has passed, the database runs no more work.
          for (int attempt = 0; !database.run(session -> tryInsert(session, insert)); attempt++) {
            Backoff.pause(attempt);
          }
          return entry;
        });
  }

  @Override
  public long read(String fingerprint, Consumer<JournalEntry> reader) throws IOException {
    long lastId = Long.MIN_VALUE;
    List<List<Object>> page;
    do {
      page = select(PAGE.formatted(Fingerprint.checked(fingerprint), lastId, PAGE_ROWS));
      for (List<Object> row : page) {
        lastId = (Long) row.get(EntryFields.COUNT);
        reader.accept(entryOf(fingerprint, row, lastId));
      }
    } while (page.size() == PAGE_ROWS);
    return 0;
  }

  @Override
  public Set<String> fingerprints() throws IOException {
    return select(KEYS).stream().map(row -> String.valueOf(row.get(0))).collect(toSet());
  }

  private List<List<Object>> evidenceRows(String fingerprint) throws IOException {
    if (wasTopRowEnough) {
      List<List<Object>> top = select(TOP_ROW.formatted(fingerprint));
      if (top.isEmpty() || Objects.equals(top.get(0).get(2), true)) {
        return top;
      }
      wasTopRowEnough = false;
    }
    return select(EVIDENCE.formatted(fingerprint));
  }

  /**
   * Runs a query, which has no rows if the table is missing. Asking the catalogue first costs a
   * round trip, but a store with no journal would else log an error for each signature.
   */
  private List<List<Object>> select(String query) throws IOException {
    return database.run(
        session -> {
          try {
            if (!wasReadable) {
              Object mayRead = session.query(BESIDE_THE_COUNTERS, MAY_READ).get(0);
              if (mayRead == null) {
                return List.of();
              }
              if (!mayRead.equals(true)) {
                throw denied("read");
              }
            }
            wasReadable = true;
            return session.rows(BESIDE_THE_COUNTERS, USE_THE_INDEX, query);
          } catch (SQLException e) {
            wasReadable = false;
            if (Database.UNDEFINED_TABLE.equals(e.getSQLState())) {
              return List.of();
            }
            throw unlessDenied(e, "read");
          }
        });
  }

  /** Returns false if the insertion is to be tried again, as it is once the table has been made. */
  private static boolean tryInsert(SqlSession session, String insert)
      throws SQLException, IOException {
    try {
      return session.commitIf(
          () ->
              Database.isDurable(
                  session.query("BEGIN", BESIDE_THE_COUNTERS, insert, Database.settingsOf(TABLE)),
                  TABLE));
    } catch (SQLException e) {
      // The other unique index, of ids, fails only if their sequence is behind. Retrying cures
      // that.
      if (Database.UNIQUE_VIOLATION.equals(e.getSQLState())
          && Database.reason(e).contains("key_index")) {
        throw new SQLException(
            "it already has an entry for this index, so the counter has gone back, as after a restore. To recover, "
                + Advice.RECOVER,
            e);
      }
      if (Database.UNDEFINED_TABLE.equals(e.getSQLState())) {
        createTable(session);
      } else if (!Database.isLostRace(e)) {
        throw unlessDenied(e, "write");
      }
      return false;
    }
  }

  private static void createTable(SqlSession session) throws SQLException, IOException {
    try {
      session.commitIf(
          () -> {
            session.query("BEGIN", BESIDE_THE_COUNTERS);
            session.write(CREATE);
            return true;
          });
    } catch (SQLException e) {
      if (!Database.isLostRace(e)) {
        throw unlessDenied(e, "create");
      }
    }
  }

  /** Returns the exception, for the caller to throw, unless it says that the role lacks a right. */
  private static SQLException unlessDenied(SQLException e, String action)
      throws UnavailableException {
    if (INSUFFICIENT_PRIVILEGE.equals(e.getSQLState())) {
      throw denied(action);
    }
    return e;
  }

  private static UnavailableException denied(String action) {
    String effect =
        action.equals("read") ? "a restored counter goes unnoticed" : "signatures get no entry";
    return new UnavailableException(
        "this role may not %s %s, so %s".formatted(action, TABLE, effect));
  }

  private static String insertOf(JournalEntry entry, Evidence evidence) {
    EntryFields fields = EntryFields.of(entry);
    String indices =
        entry instanceof JournalEntry.Signed signed
            ? signed.index() + ", " + evidence.spent().lowest().first() + ", NULL, NULL"
            : "NULL, NULL, " + text(fields.indices()) + ", " + text(evidence.spent().encode());
    return INSERT.formatted(
        Fingerprint.checked(entry.fingerprint()),
        text(fields.time()),
        text(fields.host()),
        text(fields.user()),
        text(fields.kind()),
        text(fields.sha256()),
        text(fields.name()),
        text(evidence.encodeLastMove()),
        indices);
  }

  private static String text(String value) {
    return "convert_from(" + Database.literal(value.getBytes(UTF_8)) + ", 'UTF8')";
  }

  private static JournalEntry entryOf(String fingerprint, List<Object> row, long id)
      throws DamagedException {
    try {
      return EntryFields.of(row.stream().map(String::valueOf).toList()).toEntry(fingerprint);
    } catch (IllegalArgumentException e) {
      throw damaged("the row with the id " + id);
    }
  }

  private static DamagedException damaged(String row) {
    return new DamagedException(
        "its journal is damaged: %s in %s is no valid entry. To go on, copy that row to a safe place, and delete it"
            .formatted(row, TABLE));
  }
}
