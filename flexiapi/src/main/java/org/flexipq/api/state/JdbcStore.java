package org.flexipq.api.state;

import java.io.Closeable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.flexipq.api.internal.Failures;
import org.jspecify.annotations.Nullable;

/**
 * A store in one table of PostgreSQL. It refuses other databases, because it could not check that
 * their writes are durable.
 *
 * <p>Values are written into the SQL, for the reason that {@link SqlSession} gives. That is safe
 * because all of them are hex digits: a fingerprint is checked to be hex, and a record is converted
 * to hex.
 */
final class JdbcStore implements StateStore, Closeable {
  private static final String CREATE =
      "CREATE TABLE IF NOT EXISTS flexipq_counters (fingerprint varchar(64) PRIMARY KEY, record bytea NOT NULL)";
  private static final String SELECT =
      "SELECT record FROM flexipq_counters WHERE fingerprint = '%s'";
  private static final String INSERT =
      "INSERT INTO flexipq_counters (record, fingerprint) VALUES (%s, '%s') ON CONFLICT DO NOTHING";
  private static final String UPDATE =
      "UPDATE flexipq_counters SET record = %s WHERE fingerprint = '%s' AND record = %s";

  /**
   * Reads the two settings that decide durability: fsync, and whether the table is logged. It also
   * makes this commit wait for the disk and any synchronous standby, and has the server send its
   * warning if that wait is cancelled.
   */
  private static final String SETTINGS =
      """
      SELECT current_setting('fsync'),
             (SELECT relpersistence FROM pg_class WHERE oid = to_regclass('flexipq_counters')),
             CASE WHEN current_setting('synchronous_commit') <> 'remote_apply'
                  THEN set_config('synchronous_commit', 'on', true) END,
             set_config('client_min_messages', 'warning', true)
      """;

  private static final String UNDEFINED_TABLE = "42P01";

  /** A rival made the table or changed the row first, and this transaction was rolled back. */
  private static final Set<String> LOST_RACE = Set.of("23505", "42P07", "42710", "40001");

  private final Connections connections;

  JdbcStore(Connections connections) {
    this.connections = connections;
  }

  @Override
  public Optional<byte[]> read(String fingerprint) throws IOException {
    String select = SELECT.formatted(Fingerprint.checked(fingerprint));
    return run(
        session -> {
          try {
            return session.query(select).stream().map(byte[].class::cast).findFirst();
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
    String select = SELECT.formatted(Fingerprint.checked(fingerprint));
    // A signer that has already lost the race takes no lock, and so holds nobody up.
    String lockRow =
        select + (expected == null ? "" : " AND record = " + literal(expected)) + " FOR UPDATE";
    String change =
        expected == null
            ? INSERT.formatted(literal(updated), fingerprint)
            : UPDATE.formatted(literal(updated), fingerprint, literal(expected));
    return run(
        session -> {
          boolean committed = false;
          try {
            if (isDurable(begin(session, lockRow)) && session.write(change) == 1) {
              session.commit();
              committed = true;
            }
            return committed;
          } catch (SQLException e) {
            if (LOST_RACE.contains(String.valueOf(e.getSQLState()))) {
              return false;
            }
            throw e;
          } finally {
            if (!committed) {
              session.rollBack();
            }
          }
        });
  }

  /** Closes the connection of a store that was made from a URL. Later work opens a new one. */
  @Override
  public void close() throws IOException {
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

  private <T> T run(SqlSession.Work<T> work) throws IOException {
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

  /**
   * Begins the transaction, and returns the row of {@link #SETTINGS}. It makes the table if there
   * is none. The wait for a rival's lock on the row happens here, where an interrupt may end it.
   */
  private static List<Object> begin(SqlSession session, String lockRow) throws SQLException {
    try {
      return session.query("BEGIN", lockRow, SETTINGS);
    } catch (SQLException e) {
      if (!UNDEFINED_TABLE.equals(e.getSQLState())) {
        throw e;
      }
    }
    session.rollBack();
    session.write(CREATE);
    return session.query("BEGIN", lockRow, SETTINGS);
  }

  /**
   * Throws unless the server and the table are durable. It runs at each write, since a reload or an
   * ALTER TABLE can change either at any time. It returns false, for another try, if the table is
   * not in this transaction's snapshot. That happens above READ COMMITTED, when another signer has
   * just created it.
   */
  private static boolean isDurable(List<Object> settings) throws SQLException {
    if (!"on".equals(settings.get(0))) {
      throw new SQLException("the server has fsync off, so a crash could undo a reservation");
    }
    Object persistence = settings.get(1);
    if (persistence != null && !persistence.equals("p")) {
      throw new SQLException(
          "flexipq_counters is unlogged or temporary, so a crash would empty it");
    }
    return persistence != null;
  }

  private static String literal(byte[] record) {
    return "decode('" + HexFormat.of().formatHex(record) + "', 'hex')";
  }

  /**
   * Keeps only the message's first line, without passwords. The cause is dropped, because drivers
   * and pools quote URLs in their exceptions.
   */
  private static IOException withoutCause(SQLException e) {
    String message = Objects.toString(e.getMessage()).lines().findFirst().orElse("");
    return new IOException(Failures.withoutPasswords(message));
  }
}
