package org.flexipq.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** The throw-away server that {@code .ci/postgres start} describes in the environment. */
public final class Postgres {
  private Postgres() {}

  /** Returns the URL of a new, empty schema. Without a server, the calling test is skipped. */
  public static String newSchema() throws SQLException {
    String url = System.getenv("FLEXIPQ_TEST_JDBC");
    if (url == null || System.getenv("FLEXIPQ_TEST_PGDATA") == null) {
      String reason =
          "Skipping a PostgreSQL test: no server. Start one with: eval \"$(.ci/postgres start)\"";
      System.out.println(reason);
      org.junit.jupiter.api.Assumptions.abort(reason);
    }
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    execute(requireNonNull(url), "CREATE SCHEMA " + schema);
    return url + "&currentSchema=" + schema;
  }

  /** Runs a statement, and returns the first value of its result, or "". */
  public static String execute(String url, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      return statement.execute(sql) && statement.getResultSet().next()
          ? statement.getResultSet().getString(1)
          : "";
    }
  }

  /** Kills the server's processes with SIGKILL, and starts it again. */
  public static void crash() throws IOException, InterruptedException {
    Program.run(new ProcessBuilder("../.ci/postgres", "crash")).succeeded();
  }
}
