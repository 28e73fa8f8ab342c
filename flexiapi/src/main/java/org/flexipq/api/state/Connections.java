package org.flexipq.api.state;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Lends database connections. Its {@code toString} names the database, and holds no password. */
interface Connections {
  /** Work on a connection, which leaves it open and outside any transaction. */
  interface Work<T> {
    T run(Connection connection) throws SQLException;
  }

  <T> T with(Work<T> work) throws SQLException;

  /** Takes a connection from the source for each piece of work. */
  static Connections from(DataSource source) {
    return new Connections() {
      @Override
      public <T> T with(Work<T> work) throws SQLException {
        try (Connection connection = source.getConnection()) {
          return work.run(connection);
        }
      }

      @Override
      public String toString() {
        return "the database";
      }
    };
  }
}
