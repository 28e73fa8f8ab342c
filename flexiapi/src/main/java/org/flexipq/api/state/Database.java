package org.flexipq.api.state;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.flexipq.api.internal.Failures;

/**
 * The PostgreSQL database of a store: what its table of counters and its journal have in common. It
 * refuses other databases, because it could not check that their writes are durable.
 *
 * <p>Values are written into the SQL, for the reason that {@link SqlSession} gives. That is safe
 * because all of them are numbers or hex digits: a fingerprint is checked to be hex, and records
 * and text are converted to hex.
 */
final class Database {
  static final String UNDEFINED_TABLE = "42P01";
  static final String UNIQUE_VIOLATION = "23505";

  /** A rival made the table or changed the row first, and this transaction was rolled back. */
  private static final Set<String> LOST_RACE = Set.of(UNIQUE_VIOLATION, "42P07", "42710", "40001");

  /**
   * Reads the two settings that decide durability: fsync, and whether the table is logged. It also
   * makes this commit wait for the disk and any synchronous standby, and has the server send its
   * warning if that wait is cancelled.
   */
  private static final String SETTINGS =
      """
      SELECT current_setting('fsync'),
             (SELECT relpersistence FROM pg_class WHERE oid = to_regclass('%s')),
             CASE WHEN current_setting('synchronous_commit') <> 'remote_apply'
                  THEN set_config('synchronous_commit', 'on', true) END,
             set_config('client_min_messages', 'warning', true)
      """;

  private final Connections connections;

  Database(Connections connections) {
    this.connections = connections;
  }

  <T> T run(SqlSession.Work<T> work) throws IOException {
    return Deadline.run(
        deadline -> {
          try {
            return connections.with(
                deadline, connection -> SqlSession.run(checked(connection), deadline, work));
          } catch (SQLException e) {
            throw withoutCause(e);
          }
        });
  }

  /** Closes the connection of a store that was made from a URL. Later work opens a new one. */
  void close() throws IOException {
    Deadline.run(
        deadline -> {
          try {
            connections.close(deadline);
            return this;
          } catch (SQLException e) {
            throw withoutCause(e);
          }
        });
  }

  @Override
  public String toString() {
    return connections.toString();
  }

  /** Returns the query that must be part of each transaction that writes to the table. */
  static String settingsOf(String table) {
    return SETTINGS.formatted(table);
  }

  /**
   * Takes the row of {@link #settingsOf}, and throws unless the server and the table are durable.
   * It runs at each write, since a reload or an ALTER TABLE can change either at any time. It
   * returns false, for another try, if the table is not in this transaction's snapshot. That
   * happens above READ COMMITTED, when another signer has just created it.
   */
  static boolean isDurable(List<Object> settings, String table) throws SQLException {
    if (!"on".equals(settings.get(0))) {
      throw new SQLException("the server has fsync off, so a crash could undo a reservation");
    }
    Object persistence = settings.get(1);
    if (persistence != null && !persistence.equals("p")) {
      throw new SQLException(table + " is unlogged or temporary, so a crash would empty it");
    }
    return persistence != null;
  }

  static boolean isLostRace(SQLException e) {
    return LOST_RACE.contains(String.valueOf(e.getSQLState()));
  }

  /** Returns an expression for bytes, in which nothing can be taken for SQL. */
  static String literal(byte[] bytes) {
    return "decode('" + HexFormat.of().formatHex(bytes) + "', 'hex')";
  }

  /**
   * Keeps only the message's first line, without passwords. The cause is dropped, because drivers
   * and pools quote URLs in their exceptions.
   */
  static String reason(SQLException e) {
    String message = Objects.toString(e.getMessage()).lines().findFirst().orElse("");
    return Failures.withoutPasswords(message);
  }

  private static IOException withoutCause(SQLException e) {
    return new IOException(reason(e));
  }

  private static Connection checked(Connection connection) throws SQLException {
    String product = connection.getMetaData().getDatabaseProductName();
    if (!product.equals("PostgreSQL")) {
      throw new SQLException("it is " + product + ", not PostgreSQL: implement StateStore for it");
    }
    if (!connection.getAutoCommit()) {
      throw new SQLException(
          "its connections have auto-commit off, so they may belong to a transaction of yours: give FlexiPQ a data source of its own");
    }
    return connection;
  }
}
