package org.flexipq.api.state;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one small record for each key. Records hold no secret, and mean nothing to the store: all
 * policy is in {@link StatefulKey}, so a store for another database needs only {@link #read} and
 * {@link #compareAndSet}. Only the stores that this interface makes have a {@linkplain
 * Counters#withJournal journal}, and can list their keys.
 *
 * <p>A store must be thread-safe. Its {@code toString} names it in messages, and must not hold a
 * password.
 */
public interface StateStore {
  /**
   * Returns the record under a fingerprint (64 lower-case hex digits), or empty if there is none.
   *
   * @throws IOException if the store is out of reach or damaged: never report that as empty
   */
  Optional<byte[]> read(String fingerprint) throws IOException;

  /**
   * Replaces the record if it equals {@code expected}, atomically for every thread, process and
   * host that uses the store. Returns true only once the new record would survive a power cut.
   *
   * @param expected the record as it was read, or null if there must be none
   * @throws IOException if the change failed or its outcome is unknown
   */
  boolean compareAndSet(String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws IOException;

  /** Tells whether records outlive this process. */
  default boolean isDurable() {
    return true;
  }

  /** Returns a store in a directory of a local file system, which is made when first written. */
  static StateStore inDirectory(Path directory) {
    return new FileStore(directory, Disk.REAL);
  }

  /**
   * Returns a store in PostgreSQL, for signers on many hosts. It makes its table, {@code
   * flexipq_counters}, when first written, and keeps one connection open until {@link
   * Counters#close}. It refuses to write if the server or the table is not durable. The JDBC driver
   * must be on the path.
   *
   * @param url as in {@code jdbc:postgresql://host/database?user=signer}
   * @throws IllegalArgumentException if the URL is malformed
   */
  static StateStore inDatabase(String url) {
    return new JdbcStore(new UrlConnection(url));
  }

  /**
   * Returns a store in PostgreSQL, as {@link #inDatabase(String)} does, that takes a connection
   * from the source for each operation. It commits on its own, so it refuses a connection whose
   * auto-commit is off, which may be in a transaction of the application's. Give it a pool of its
   * own: threads that each hold a connection while they sign can leave none for the counter.
   */
  static StateStore inDatabase(DataSource source) {
    return new JdbcStore(new SourceConnections(requireNonNull(source)));
  }

  /**
   * Returns a new, empty store that is lost when the process ends. Use it only for keys that are
   * never saved.
   */
  static StateStore inMemory() {
    return new MemoryStore();
  }
}
