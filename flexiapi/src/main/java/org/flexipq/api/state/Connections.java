package org.flexipq.api.state;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;

/** Lends database connections. Its {@code toString} names the database, and holds no password. */
interface Connections {
  /** Work on a connection, which leaves it either outside any transaction or closed. */
  interface Work<T> {
    T run(Connection connection) throws SQLException, IOException;
  }

  /** Runs work on a connection. The wait for that connection ends at the deadline. */
  <T> T with(Deadline deadline, Work<T> work) throws SQLException, IOException;

  /** Closes any connection that is kept between pieces of work. */
  default void close(Deadline deadline) throws SQLException, IOException {}
}
