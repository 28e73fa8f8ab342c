package org.flexipq.api.state;

import static java.util.stream.Collectors.toSet;
import static org.flexipq.api.state.Database.literal;

import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A store in a {@link Database}: one table of records, and a {@link JdbcJournal} beside it. */
final class JdbcStore implements BuiltInStore, Closeable {
  private static final String TABLE = "flexipq_counters";
  private static final String CREATE =
      "CREATE TABLE IF NOT EXISTS flexipq_counters (fingerprint varchar(64) PRIMARY KEY, record bytea NOT NULL)";
  private static final String SELECT =
      "SELECT record FROM flexipq_counters WHERE fingerprint = '%s'";
  private static final String INSERT =
      "INSERT INTO flexipq_counters (record, fingerprint) VALUES (%s, '%s') ON CONFLICT DO NOTHING";
  private static final String UPDATE =
      "UPDATE flexipq_counters SET record = %s WHERE fingerprint = '%s' AND record = %s";
  private static final String KEYS = "SELECT fingerprint FROM flexipq_counters";
  private static final String SETTINGS = Database.settingsOf(TABLE);

  private final Database database;
  private final Journal journal;

  JdbcStore(Connections connections) {
    database = new Database(connections);
    journal = new JdbcJournal(database);
  }

  @Override
  public Optional<byte[]> read(String fingerprint) throws IOException {
    return column(SELECT.formatted(Fingerprint.checked(fingerprint)))
        .map(byte[].class::cast)
        .findFirst();
  }

  @Override
  public boolean compareAndSet(String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws IOException {
    String select = SELECT.formatted(Fingerprint.checked(fingerprint));
    // A signer that has already lost the race takes no lock, and so holds nobody up.
    String lockRow =
        select + (expected == null ? "" : " AND record = " + literal(expected)) + " FOR UPDATE";
    String change =
        expected == null
            ? INSERT.formatted(literal(updated), fingerprint)
            : UPDATE.formatted(literal(updated), fingerprint, literal(expected));
    return database.run(
        session -> {
          try {
            return session.commitIf(
                () ->
                    Database.isDurable(begin(session, lockRow), TABLE)
                        && session.write(change) == 1);
          } catch (SQLException e) {
            if (Database.isLostRace(e)) {
              return false;
            }
            throw e;
          }
        });
  }

  @Override
  public Set<String> fingerprints() throws IOException {
    return column(KEYS).map(String::valueOf).collect(toSet());
  }

  @Override
  public Journal journal() {
    return journal;
  }

  @Override
  public void close() throws IOException {
    database.close();
  }

  @Override
  public String toString() {
    return database.toString();
  }

  /** Returns the one column of a query, which has no rows if the table has not been made yet. */
  private Stream<Object> column(String query) throws IOException {
    return database.run(
        session -> {
          try {
            return session.rows(query).stream().map(row -> row.get(0));
          } catch (SQLException e) {
            if (Database.UNDEFINED_TABLE.equals(e.getSQLState())) {
              return Stream.empty();
            }
            throw e;
          }
        });
  }

  /**
   * Begins the transaction, and returns the row of {@link #SETTINGS}. It makes the table if there
   * is none. The wait for a rival's lock on the row happens here, where an interrupt may end it.
   */
  private static List<Object> begin(SqlSession session, String lockRow) throws SQLException {
    try {
      return session.query("BEGIN", lockRow, SETTINGS);
    } catch (SQLException e) {
      if (!Database.UNDEFINED_TABLE.equals(e.getSQLState())) {
        throw e;
      }
    }
    session.rollBack();
    session.write(CREATE);
    return session.query("BEGIN", lockRow, SETTINGS);
  }
}
