package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One connection to a JDBC URL, kept open, and opened again when it has broken.
 *
 * <p>The driver gets the URL's parameters as properties, since it logs a URL that it cannot parse,
 * and that URL may hold a password.
 */
final class UrlConnection implements Connections {
  private static final String HOST = "(?:[\\w.-]*+|\\[[\\w:.%]++\\])(?::\\d++)?";

  /** The part of a URL before its parameters. No URL with a password in that part matches. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "jdbc:(?:[\\w-]++:){1,2}(?://" + HOST + "(?:," + HOST + "){0,99}/)?[\\p{L}\\w.%+$-]*+");

  /** After the wrong separator, a password is part of another value, which the driver may log. */
  private static final Pattern MISPLACED_PASSWORD =
      Pattern.compile("(?i)[;,\\s]password=|\\?.*\\?password=");

  /** The driver ignores these as properties, and would then use another database. */
  private static final Pattern MISPLACED_ADDRESS = Pattern.compile("(?i)[?&](host|port|dbname)=");

  /** A connection that has been idle for longer is tested before it is used. */
  private static final Duration TRUSTED_IDLE = Duration.ofMillis(500);

  private static final int TEST_SECONDS = 5;

  private final String address;
  private final Properties properties = new Properties();
  private final Lock lock = new ReentrantLock();
  private @Nullable Connection kept;
  private long lastUsed;

  /** Throws {@link IllegalArgumentException}, which quotes nothing, if the URL is malformed. */
  UrlConnection(String url) {
    String[] parts = url.split("\\?", 2);
    address = parts[0];
    if (!ADDRESS.matcher(address).matches()
        || MISPLACED_PASSWORD.matcher(url).find()
        || MISPLACED_ADDRESS.matcher(url).find()) {
      throw new IllegalArgumentException(
          "a database URL looks like jdbc:postgresql://HOST:PORT/DATABASE?user=NAME");
    }
    // Ends a helper thread's attempt to connect, after its caller has stopped waiting.
    properties.setProperty("socketTimeout", "60");
    properties.setProperty("targetServerType", "primary");
    for (String parameter : parts.length == 2 ? parts[1].split("&", -1) : new String[0]) {
      String[] pair = parameter.split("=", 2);
      properties.setProperty(pair[0], pair.length == 2 ? decode(pair[1]) : "");
    }
    // No statement may have a name, whatever the URL says: see SqlSession.
    properties.setProperty("prepareThreshold", "0");
  }

  @Override
  public <T> T with(Deadline deadline, Work<T> work) throws SQLException, IOException {
    new Wait(deadline, Connector.AWAITED).lock(lock);
    try {
      Connection last = kept;
      if (last == null
          || last.isClosed()
          || System.nanoTime() - lastUsed > TRUSTED_IDLE.toNanos()) {
        kept = null; // If the wait ends early, the connector closes it.
        kept = Connector.await(deadline, () -> renewed(last));
      }
      return work.run(requireNonNull(kept));
    } finally {
      lastUsed = System.nanoTime();
      lock.unlock();
    }
  }

  @Override
  public void close(Deadline deadline) throws SQLException, IOException {
    new Wait(deadline, Connector.AWAITED).lock(lock);
    try {
      if (kept != null) {
        kept.close();
      }
    } finally {
      kept = null;
      lock.unlock();
    }
  }

  @Override
  public String toString() {
    return address;
  }

  /** Returns the last connection if it still answers, and else a new one. */
  private Connection renewed(@Nullable Connection last) throws SQLException {
    if (last != null) {
      if (last.isValid(TEST_SECONDS)) {
        return last;
      }
      last.close();
    }
    return DriverManager.getConnection(address, properties);
  }

  @SuppressWarnings("UnusedException") // It quotes the value.
  private static String decode(String value) {
    try {
      return URLDecoder.decode(value, UTF_8);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("in a database URL, write % as %25");
    }
  }
}
