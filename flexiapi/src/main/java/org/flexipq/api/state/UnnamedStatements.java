package org.flexipq.api.state;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Makes statements that the driver does not name on the server (see {@link SqlSession}). By default
 * it names no plain {@link Statement}, but some settings of pgJDBC change that. This overrides them
 * for one statement, by reflection because the driver is not a dependency. Another driver, or a
 * wrapper that hides this one, keeps its own settings.
 */
final class UnnamedStatements {
  private UnnamedStatements() {}

  static Statement create(Connection connection) throws SQLException {
    try {
      Class<?> type = Class.forName("org.postgresql.PGConnection");
      return connection.isWrapperFor(type)
          ? create(connection, connection.unwrap(type))
          : connection.createStatement();
    } catch (ClassNotFoundException anotherDriver) {
      return connection.createStatement();
    } catch (ReflectiveOperationException e) {
      throw new SQLException("the driver would name our statements: set prepareThreshold=0", e);
    }
  }

  /** Changes the connection's settings, makes a statement, which copies them, and restores them. */
  private static Statement create(Connection connection, Object driverConnection)
      throws SQLException, ReflectiveOperationException {
    int threshold =
        (int) driverConnection.getClass().getMethod("getPrepareThreshold").invoke(driverConnection);
    try {
      configure(driverConnection, 0, threshold < 0);
      return connection.createStatement();
    } finally {
      configure(driverConnection, threshold, threshold < 0);
    }
  }

  /** A threshold of -1 also forces binary transfers, for which the driver names every statement. */
  private static void configure(Object driverConnection, int threshold, boolean alsoForcedBinary)
      throws ReflectiveOperationException {
    driverConnection
        .getClass()
        .getMethod("setPrepareThreshold", int.class)
        .invoke(driverConnection, threshold);
    if (alsoForcedBinary) {
      driverConnection
          .getClass()
          .getMethod("setForceBinary", boolean.class)
          .invoke(driverConnection, threshold < 0);
    }
  }
}
