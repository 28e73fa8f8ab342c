package org.flexipq.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;

/**
 * A new, empty store of counters, which is removed when it is closed.
 *
 * @param location the store's name, as the property {@code flexipq.state} takes it
 */
record ScratchStore(String location) implements AutoCloseable {
  private static final String MEMORY = "memory";
  private static final String DROP_SCHEMA = "DROP SCHEMA IF EXISTS benchmark CASCADE";

  /** Takes "memory", "file" or "jdbc". The database is that of {@code .ci/postgres start}. */
  static ScratchStore of(String kind) throws IOException, SQLException {
    return new ScratchStore(
        switch (kind) {
          case "file" -> Files.createTempDirectory("flexipq").toString();
          case "jdbc" -> newSchema();
          case MEMORY -> MEMORY;
          default -> throw new IllegalArgumentException("no such store: " + kind);
        });
  }

  boolean isDatabase() {
    return location.startsWith("jdbc:");
  }

  static void execute(String url, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private static String newSchema() throws SQLException {
    String url = requireNonNull(System.getenv("FLEXIPQ_TEST_JDBC"), "FLEXIPQ_TEST_JDBC");
    execute(url, DROP_SCHEMA + "; CREATE SCHEMA benchmark");
    return url + "&currentSchema=benchmark";
  }

  @Override
  public void close() throws IOException, SQLException {
    if (isDatabase()) {
      execute(location, DROP_SCHEMA);
    } else if (!location.equals(MEMORY)) {
      try (Stream<Path> files = Files.list(Path.of(location))) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(Path.of(location));
    }
  }
}
