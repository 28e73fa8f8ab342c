package org.flexipq.api.state;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.flexipq.api.internal.Failures;
import org.jspecify.annotations.Nullable;

/**
 * One table in PostgreSQL. Other databases are refused, as it could not tell whether they are
 * durable.
 */
final class JdbcStore implements StateStore {
  private static final int TIMEOUT_SECONDS = 30;
  static final int SILENCE_MILLIS = 60_000;

  private static final String CREATE =
      "CREATE TABLE IF NOT EXISTS flexipq_counters (fingerprint varchar(64) PRIMARY KEY, record bytea NOT NULL)";
  private static final String SELECT = "SELECT record FROM flexipq_counters WHERE fingerprint = ?";
  private static final String INSERT =
      "INSERT INTO flexipq_counters (record, fingerprint) VALUES (?, ?) ON CONFLICT DO NOTHING";
  private static final String UPDATE =
      "UPDATE flexipq_counters SET record = ? WHERE fingerprint = ? AND record = ?";

  /**
   * Reads what decides durability. Makes this commit wait for the disk and any standby, and warn if
   * it gives up.
   */
  private static final String SETTINGS =
      """
      SELECT current_setting('fsync'),
             (SELECT relpersistence FROM pg_class WHERE oid = to_regclass('flexipq_counters')),
             CASE WHEN current_setting('synchronous_commit') <> 'remote_apply'
                  THEN set_config('synchronous_commit', 'on', true) END,
             set_config('client_min_messages', 'warning', true)
      """;

  private static final String WARNING = "01000";
  private static final String UNDEFINED_TABLE = "42P01";

  /** A rival made the table or changed the row first, and this transaction was rolled back. */
  private static final Set<String> LOST_RACE = Set.of("23505", "42P07", "42710", "40001");

  private final Connections connections;

  JdbcStore(Connections connections) {
    this.connections = connections;
  }

  @Override
  public Optional<byte[]> read(String fingerprint) throws IOException {
    return run(
        connection -> {
          try (PreparedStatement select = prepare(connection, SELECT)) {
            select.setString(1, fingerprint);
            try (ResultSet row = select.executeQuery()) {
              return row.next() ? Optional.of(row.getBytes(1)) : Optional.empty();
            }
          } catch (SQLException e) {
            if (UNDEFINED_TABLE.equals(e.getSQLState())) {
              return Optional.empty();
            }
            throw e;
          }
        });
  }

  @Override
  public boolean compareAndSet(String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws IOException {
    return run(
        connection -> {
          connection.setAutoCommit(false);
          try {
            boolean changed =
                makeDurableTable(connection) && write(connection, fingerprint, expected, updated);
            commit(connection);
            return changed;
          } catch (SQLException e) {
            if (LOST_RACE.contains(String.valueOf(e.getSQLState()))) {
              return false;
            }
            throw e;
          } finally {
            if (!connection.isClosed()) {
              connection.rollback();
              connection.setAutoCommit(true);
            }
          }
        });
  }

  @Override
  public String toString() {
    return connections.toString();
  }

  private <T> T run(Connections.Work<T> work) throws IOException {
    try {
      return connections.with(
          connection -> {
            String product = connection.getMetaData().getDatabaseProductName();
            if (!product.equals("PostgreSQL")) {
              throw new SQLException(
                  "it is " + product + ", not PostgreSQL: implement StateStore for it");
            }
            if (!connection.getAutoCommit()) {
              throw new SQLException(
                  "its connections have auto-commit off, so they may belong to a transaction of yours: give FlexiPQ a data source of its own");
            }
            // A query's timeout does not cover a commit, which may wait for a standby for ever.
            int own = connection.getNetworkTimeout();
            connection.setNetworkTimeout(Runnable::run, own > 0 ? own : SILENCE_MILLIS);
            try {
              return work.run(connection);
            } finally {
              if (!connection.isClosed()) {
                connection.setNetworkTimeout(Runnable::run, own);
              }
            }
          });
    } catch (SQLException e) {
      throw withoutCause(e);
    }
  }

  /** If its wait for a standby is cancelled, a commit succeeds, with no more than a warning. */
  private static void commit(Connection connection) throws SQLException {
    connection.clearWarnings();
    connection.commit();
    for (var warning = connection.getWarnings();
        warning != null;
        warning = warning.getNextWarning()) {
      if (WARNING.equals(warning.getSQLState())) {
        throw new SQLException("the commit may not be durable: " + warning.getMessage());
      }
    }
  }

  /** Drivers and pools quote URLs in their messages, so the exception itself is left behind. */
  private static IOException withoutCause(SQLException e) {
    String message = Objects.toString(e.getMessage()).lines().findFirst().orElse("");
    return new IOException(Failures.withoutPasswords(message));
  }

  /**
   * Makes the table if there is none. Returns false if a rival made it meanwhile, and a transaction
   * above read committed therefore cannot see how.
   */
  private static boolean makeDurableTable(Connection connection) throws SQLException {
    if (seesDurableTable(connection)) {
      return true;
    }
    try (PreparedStatement create = prepare(connection, CREATE)) {
      create.execute();
    }
    return seesDurableTable(connection);
  }

  /** Checks at each write, since a reload or an ALTER TABLE changes these at any time. */
  private static boolean seesDurableTable(Connection connection) throws SQLException {
    try (PreparedStatement query = prepare(connection, SETTINGS);
        ResultSet settings = query.executeQuery()) {
      if (!settings.next() || !"on".equals(settings.getString(1))) {
        throw new SQLException("the server has fsync off, so a crash could undo a reservation");
      }
      String persistence = settings.getString(2);
      if (persistence != null && !persistence.equals("p")) {
        throw new SQLException(
            "flexipq_counters is unlogged or temporary, so a crash would empty it");
      }
      return persistence != null;
    }
  }

  private static boolean write(
      Connection connection, String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws SQLException {
    try (PreparedStatement write = prepare(connection, expected == null ? INSERT : UPDATE)) {
      write.setBytes(1, updated);
      write.setString(2, fingerprint);
      if (expected != null) {
        write.setBytes(3, expected);
      }
      return write.executeUpdate() == 1;
    }
  }

  private static PreparedStatement prepare(Connection connection, String sql) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    statement.setQueryTimeout(TIMEOUT_SECONDS);
    return statement;
  }
}
