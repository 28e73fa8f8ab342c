package org.flexipq.api.state;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Takes a connection from an application's data source for each piece of work. */
final class SourceConnections implements Connections {
  private final DataSource source;

  SourceConnections(DataSource source) {
    this.source = source;
  }

  @Override
  public <T> T with(Deadline deadline, Work<T> work) throws SQLException, IOException {
    boolean isTheDriversOwn = source.getClass().getName().startsWith("org.postgresql.");
    try (Connection connection =
        isTheDriversOwn ? Connector.await(deadline, source::getConnection) : borrow(deadline)) {
      return work.run(connection);
    }
  }

  @Override
  public String toString() {
    return "the database";
  }

  /**
   * Asks the source on the caller's own thread, since a source may choose its database by the
   * thread, and another database is another store. A pool stops waiting when the thread is
   * interrupted, so the flag is cleared at first, and is set when the wait is over.
   */
  private Connection borrow(Deadline deadline) throws SQLException, IOException {
    Thread caller = Thread.currentThread();
    boolean wasInterrupted = Thread.interrupted();
    Wait wait = new Wait(deadline, Connector.AWAITED);
    Watchdog watchdog = new Watchdog(() -> wait.isOver(wasInterrupted), caller::interrupt);
    try (watchdog) {
      return source.getConnection();
    } catch (SQLException | RuntimeException e) {
      if (watchdog.hasFired()) {
        throw wait.failure();
      }
      throw e;
    } finally {
      if (wasInterrupted) {
        caller.interrupt();
      } else if (watchdog.hasFired()) {
        Thread.interrupted(); // The interrupt was ours, and the application must not see it.
      }
    }
  }
}
