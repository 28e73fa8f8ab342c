package org.flexipq.api.state;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Makes statements to which the driver gives no name on the server. By default, any plain {@link
 * Statement} is one, but some settings of pgJDBC name even those. This overrides them for one
 * statement, by reflection because the driver is not a dependency. Another driver, or a wrapper
 * that hides this one, keeps its own settings.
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

  /**
   * A statement copies its connection's settings when it is made, so they change only meanwhile.
   */
  private static Statement create(Connection connection, Object drivers)
      throws SQLException, ReflectiveOperationException {
    int threshold = (int) drivers.getClass().getMethod("getPrepareThreshold").invoke(drivers);
    try {
      configure(drivers, 0, threshold < 0);
      return connection.createStatement();
    } finally {
      configure(drivers, threshold, threshold < 0);
    }
  }

  /** A threshold of -1 also forces binary transfers, for which the driver names every statement. */
  private static void configure(Object drivers, int threshold, boolean alsoForcedBinary)
      throws ReflectiveOperationException {
    drivers.getClass().getMethod("setPrepareThreshold", int.class).invoke(drivers, threshold);
    if (alsoForcedBinary) {
      drivers.getClass().getMethod("setForceBinary", boolean.class).invoke(drivers, threshold < 0);
    }
  }
}
