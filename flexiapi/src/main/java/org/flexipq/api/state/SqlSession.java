package org.flexipq.api.state;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.flexipq.api.internal.Warnings;

/**
 * Sends one operation's SQL to PostgreSQL, within a deadline and safely through a pooler.
 *
 * <p>A pooler in transaction mode, such as PgBouncer, gives each transaction whichever server
 * connection is free. A <em>named</em> statement belongs to a server connection, so our name may
 * stand there for another client's SQL. The driver names a {@code PreparedStatement} that it has
 * seen a few times, and also what {@link Connection#commit} sends. If that name means ROLLBACK, the
 * commit is undone and still reports success. So all SQL goes as the text of a plain {@link
 * Statement}, BEGIN and COMMIT included, and the connection stays in auto-commit mode.
 */
final class SqlSession {
  /**
   * A comment that is appended to our SQL. The driver may already have a name for the same text
   * from the application, and the comment makes our text differ.
   */
  private static final String TAG = " /* FlexiPQ */";

  /** The SQLSTATE of a warning that has no class of its own. */
  private static final String WARNING = "01000";

  /** Work in a session. */
  interface Work<T> {
    T run(SqlSession session) throws SQLException, IOException;
  }

  /** The statements of a transaction, from its BEGIN on. */
  interface Transaction {
    /** Returns whether to commit. */
    boolean run() throws SQLException;
  }

  private final Connection connection;
  private final Statement statement;
  private final Deadline deadline;
  private volatile boolean writing;

  private SqlSession(Connection connection, Statement statement, Deadline deadline) {
    this.connection = connection;
    this.statement = statement;
    this.deadline = deadline;
  }

  /** Runs work on a connection, and aborts the connection if the work outlasts its wait. */
  static <T> T run(Connection connection, Deadline deadline, Work<T> work)
      throws SQLException, IOException {
    Wait wait = new Wait(deadline, "the database to answer");
    if (deadline.hasPassed()) {
      throw wait.failure();
    }
    int ownTimeout = connection.getNetworkTimeout();
    try (Statement statement = UnnamedStatements.create(connection)) {
      SqlSession session = new SqlSession(connection, statement, deadline);
      // In case a pool does not pass the abort on to its connection.
      connection.setNetworkTimeout(
          Runnable::run, Math.min(session.millisLeft(), ownTimeout > 0 ? ownTimeout : 1 << 30));
      return session.watch(wait, work);
    } finally {
      if (!connection.isClosed()) {
        connection.setNetworkTimeout(Runnable::run, ownTimeout);
      }
    }
  }

  /** Returns the first of the {@link #rows}; empty if there is none. */
  List<Object> query(String... statements) throws SQLException {
    return rows(statements).stream().findFirst().orElse(List.of());
  }

  /**
   * Runs statements in one round trip, and returns the rows of the last one. The server is told the
   * deadline, or it would go on waiting for a lock after we have left.
   */
  List<List<Object>> rows(String... statements) throws SQLException {
    List<String> all = new ArrayList<>(List.of(statements));
    all.add(0, "SELECT set_config('lock_timeout', '" + millisLeft() + "', true)");
    send(String.join(TAG + ";", all));
    for (int result = 1; result < all.size(); result++) {
      statement.getMoreResults();
    }
    List<List<Object>> rows = new ArrayList<>();
    try (ResultSet result = statement.getResultSet()) {
      int columns = result.getMetaData().getColumnCount();
      while (result.next()) {
        List<Object> row = new ArrayList<>();
        for (int column = 1; column <= columns; column++) {
          row.add(result.getObject(column));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  /** Runs a statement that changes something, and returns how many rows it changed. */
  int write(String sql) throws SQLException {
    writing = true;
    send(sql);
    return statement.getUpdateCount();
  }

  /** Runs a transaction, and returns whether it was committed. If not, it is rolled back. */
  boolean commitIf(Transaction transaction) throws SQLException {
    boolean committed = false;
    try {
      if (transaction.run()) {
        commit();
        committed = true;
      }
      return committed;
    } finally {
      if (!committed) {
        rollBack();
      }
    }
  }

  /**
   * Commits, and throws if the commit may not be durable. When its wait for a standby is cancelled,
   * PostgreSQL reports success, and only adds a warning.
   */
  private void commit() throws SQLException {
    write("COMMIT"); // Running a statement clears the warnings of the one before.
    for (SQLWarning each = statement.getWarnings(); each != null; each = each.getNextWarning()) {
      if (WARNING.equals(each.getSQLState())) {
        throw new SQLException("the commit may not be durable: " + each.getMessage());
      }
    }
  }

  /** Ends any transaction. If that fails, it ends the connection, so that no pool lends it on. */
  void rollBack() {
    try {
      send("ROLLBACK");
    } catch (SQLException e) {
      abort();
    }
  }

  /**
   * Runs the work, and aborts the connection when the wait is over. An interrupt can end the wait
   * until the first write is sent. After that, only the deadline can.
   */
  private <T> T watch(Wait wait, Work<T> work) throws SQLException, IOException {
    Thread caller = Thread.currentThread();
    Watchdog watchdog =
        new Watchdog(() -> wait.isOver(caller.isInterrupted() && !writing), this::abort);
    try (watchdog) {
      return work.run(this);
    } catch (SQLException e) {
      if (watchdog.hasFired() || deadline.hasPassed()) {
        throw wait.failure();
      }
      throw e;
    }
  }

  private void send(String sql) throws SQLException {
    statement.execute(sql + TAG);
  }

  private void abort() {
    try {
      connection.abort(Runnable::run);
    } catch (SQLException e) {
      Warnings.log("a connection to the database could not be aborted");
    }
  }

  /** Returns the time left, rounded up. It is never 0, which as a timeout means no limit. */
  private int millisLeft() {
    return (int) Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline.nanosLeft()) + 1);
  }
}
