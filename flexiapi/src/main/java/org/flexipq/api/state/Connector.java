package org.flexipq.api.state;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.flexipq.api.internal.HelperThreads;

/**
 * Opens a connection on a helper thread. The driver blocks on a socket that ignores interrupts, so
 * the caller can stop waiting only if another thread does the blocking.
 */
final class Connector {
  static final String AWAITED = "a connection to the database";

  private Connector() {}

  /** Returns the driver's connection. One that arrives after the wait has ended is closed. */
  static Connection await(Deadline deadline, Callable<Connection> driver)
      throws SQLException, IOException {
    CompletableFuture<Connection> result = new CompletableFuture<>();
    HelperThreads.WORKERS.execute(() -> connect(driver, result));
    try {
      new Wait(deadline, AWAITED).untilDone(result);
    } catch (IOException e) {
      if (result.cancel(false)) {
        throw e;
      }
    }
    Throwable failure = result.handle((connection, thrown) -> thrown).join();
    if (failure != null) {
      throw new SQLException(Objects.toString(failure.getMessage(), failure.toString()), failure);
    }
    return result.join();
  }

  private static void connect(Callable<Connection> driver, CompletableFuture<Connection> result) {
    try {
      Connection connection = driver.call();
      if (!result.complete(connection)) {
        connection.close();
      }
    } catch (Exception | LinkageError e) {
      result.completeExceptionally(e);
    }
  }
}
