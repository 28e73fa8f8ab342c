package org.flexipq.testkit;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** The throw-away server that {@code .ci/postgres start} describes in the environment. */
public final class Postgres {
  private static final String START = "run eval \"$(.ci/postgres start)\"";

  private Postgres() {}

  /** Returns the URL of a new, empty schema. Without a server, the calling test is skipped. */
  public static String newSchema() throws SQLException {
    String url = Environment.require("FLEXIPQ_TEST_JDBC", START);
    Environment.require("FLEXIPQ_TEST_PGDATA", START);
    String schema = newName();
    execute(url, "CREATE SCHEMA " + schema);
    return url + "&currentSchema=" + schema;
  }

  /**
   * Returns the URL of a new, empty database behind PgBouncer, which lets no client choose a
   * schema. Without PgBouncer, the calling test is skipped.
   */
  public static String newPooledDatabase() throws SQLException {
    String pooled = Environment.require("FLEXIPQ_TEST_POOLED", "install PgBouncer, and " + START);
    String database = newName();
    execute(Environment.require("FLEXIPQ_TEST_JDBC", START), "CREATE DATABASE " + database);
    return pooled.replace("/postgres?", "/" + database + "?");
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

  /**
   * Waits until no other process has reserved the server, and reserves it until the result is
   * closed. Maven tests modules at the same time, and one of them crashes the server.
   */
  public static AutoCloseable reserve() throws IOException {
    Path lock = Path.of(Environment.require("FLEXIPQ_TEST_PGDATA", START), "tests.lock");
    FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    channel.lock();
    return channel;
  }

  /** Kills the server's processes with SIGKILL, and starts it again. */
  public static void crash() throws IOException, InterruptedException {
    String script = Checkout.root().resolve(".ci/postgres").toString();
    Program.run(new ProcessBuilder(script, "crash")).succeeded();
  }

  private static String newName() {
    return "test_" + UUID.randomUUID().toString().replace("-", "");
  }
}
