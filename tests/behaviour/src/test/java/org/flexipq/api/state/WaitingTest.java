package org.flexipq.api.state;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.flexipq.testkit.Postgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A signer that is held up ends at its deadline or at an interrupt, and loses no index. */
class WaitingTest {
  enum Obstacle {
    STALLED_WRITER,
    SILENT_SERVER,
    SILENT_SERVER_WHEN_CONNECTING,
    SILENT_SERVER_BEHIND_THE_DRIVERS_SOURCE,
    LOCKED_ROW,
    EMPTY_POOL
  }

  /** Far above any wait that ends as it should, and below one that does not. */
  private static final int PATIENCE_SECONDS = 15;

  /** A key that cannot sign until {@code release} is called. */
  private record Blocked(StatefulKey key, Callable<?> release) {}

  @TempDir Path directory;
  private final List<AutoCloseable> resources = new ArrayList<>();

  @AfterEach
  void closeResources() throws Exception {
    for (AutoCloseable resource : resources) {
      resource.close();
    }
  }

  @ParameterizedTest
  @EnumSource(Obstacle.class)
  void deadlinesOfWaitingThreadsDoNotAddUp(Obstacle obstacle) throws Exception {
    Blocked blocked = block(obstacle);
    Callable<Long> signer =
        () -> Deadline.run(Duration.ofSeconds(1), deadline -> StatefulScheme.sign(blocked.key));
    int threads = 2 * PATIENCE_SECONDS;

    Future<List<Long>> all =
        Rivals.start(
            () ->
                Rivals.gather(
                    threads,
                    rival ->
                        () -> {
                          assertThat(catchThrowable(signer::call))
                              .isInstanceOf(StateException.class)
                              .hasMessageContaining("gave up after 1 seconds, waiting for");
                          return List.of(1L);
                        }),
            thread -> {});

    assertThat(all.get(PATIENCE_SECONDS, SECONDS)).hasSize(threads);
    blocked.release.call();
    assertThat(StatefulScheme.sign(blocked.key)).isZero();
  }

  /** All the waits run at once, as each takes two seconds. */
  @Test
  void interruptEndsALongWaitAndStaysSet() throws Exception {
    Map<Obstacle, Future<String>> outcomes = new EnumMap<>(Obstacle.class);
    List<Blocked> all = new ArrayList<>();
    List<Thread> threads = new ArrayList<>();
    for (Obstacle obstacle : Obstacle.values()) {
      Blocked blocked = block(obstacle);
      all.add(blocked);
      outcomes.put(obstacle, Rivals.start(() -> outcomeOfSigning(blocked.key), threads::add));
    }

    threads.forEach(Thread::interrupt);

    for (Obstacle obstacle : Obstacle.values()) {
      assertThat(outcomes.get(obstacle).get(PATIENCE_SECONDS, SECONDS))
          .as("%s", obstacle)
          .matches("cannot use the counter.*interrupted.*, flag true");
    }
    for (Blocked blocked : all) {
      blocked.release.call();
      assertThat(StatefulScheme.sign(blocked.key)).isZero();
    }
  }

  @Test
  void interruptNeverEndsASlowCommit() throws Exception {
    String url = Postgres.newSchema();
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    Postgres.execute(
        url,
        """
        CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN PERFORM pg_sleep(1.3); RETURN NEW; END';
        CREATE TRIGGER at_update BEFORE UPDATE ON flexipq_counters
          FOR EACH ROW EXECUTE FUNCTION slow();
        CREATE CONSTRAINT TRIGGER at_commit AFTER UPDATE ON flexipq_counters INITIALLY DEFERRED
          FOR EACH ROW EXECUTE FUNCTION slow()
        """);

    assertThat(Rivals.start(() -> outcomeOfSigning(key), Thread::interrupt).get())
        .isEqualTo("index 0, flag true");
  }

  @Test
  void interruptsNeverEndAWriteToAFile() throws Exception {
    StatefulKey key =
        StatefulScheme.XMSS.large(StatefulScheme.fresh(StateStore.inDirectory(directory)));
    List<Thread> signer = new ArrayList<>();
    Callable<List<Long>> work =
        () -> {
          List<Long> indices = new ArrayList<>();
          while (indices.size() < 100) {
            indices.add(StatefulScheme.sign(key));
          }
          return indices;
        };

    Future<List<Long>> indices = Rivals.start(work, signer::add);
    while (!indices.isDone()) {
      signer.get(0).interrupt();
    }

    assertThat(indices.get()).isEqualTo(StatefulScheme.range(0, 100));
  }

  @Test
  void threadThatIsMerelyFlaggedConnectsAndSigns() throws Exception {
    String url = Postgres.newSchema();
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    BlockingQueue<Connection> pool = new ArrayBlockingQueue<>(1, false, List.of(connect(url)));
    List<String> outcomes = new ArrayList<>();

    for (StateStore store :
        List.of(
            StateStore.inDatabase(url), StateStore.inDatabase(Sources.ofDriver(url)), of(pool))) {
      Thread.currentThread().interrupt();
      outcomes.add(outcomeOfSigning(key.using(Counters.in(store))));
    }

    assertThat(outcomes)
        .containsExactly("index 0, flag true", "index 1, flag true", "index 2, flag true");
  }

  /** Signs, and clears the thread's flag. */
  private static String outcomeOfSigning(StatefulKey key) throws Exception {
    try {
      return "index " + StatefulScheme.sign(key) + ", flag " + Thread.interrupted();
    } catch (StateException e) {
      return e.getMessage() + ", flag " + Thread.interrupted();
    }
  }

  private Blocked block(Obstacle obstacle) throws Exception {
    if (obstacle == Obstacle.STALLED_WRITER) {
      return behindAStalledWriter();
    }
    String url = Postgres.newSchema();
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    if (obstacle == Obstacle.LOCKED_ROW) {
      Connection holder = connect(url);
      holder.createStatement().execute("BEGIN; SELECT 1 FROM flexipq_counters FOR UPDATE");
      return new Blocked(key, () -> holder.createStatement().execute("ROLLBACK"));
    }
    if (obstacle == Obstacle.EMPTY_POOL) {
      BlockingQueue<Connection> pool = new ArrayBlockingQueue<>(1);
      return new Blocked(key.using(Counters.in(of(pool))), () -> pool.add(connect(url)));
    }
    Relay relay = new Relay(url + "&sslmode=disable");
    resources.add(relay);
    Counters counters =
        Counters.in(
            obstacle == Obstacle.SILENT_SERVER_BEHIND_THE_DRIVERS_SOURCE
                ? StateStore.inDatabase(Sources.ofDriver(relay.url()))
                : StateStore.inDatabase(relay.url()));
    if (obstacle == Obstacle.SILENT_SERVER) {
      counters.checkStore();
    }
    relay.setSilent(true);
    return new Blocked(
        key.using(counters),
        () -> {
          relay.setSilent(false);
          return relay;
        });
  }

  /** Another thread holds all of the key's locks, in a write that spends nothing. */
  private Blocked behindAStalledWriter() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.in(StateStore.inDirectory(directory)));
    Semaphore syncs = new Semaphore(0);
    Disk stalling =
        new Disk() {
          @Override
          public void sync(FileChannel file) throws IOException {
            syncs.acquireUninterruptibly();
          }
        };
    Future<?> writer =
        Rivals.start(
            () -> Counters.in(new FileStore(directory, stalling)).of(key).open(), thread -> {});
    resources.add(() -> syncs.release(2));
    Rivals.await(syncs::hasQueuedThreads);
    return new Blocked(
        key,
        () -> {
          syncs.release(2);
          return writer.get();
        });
  }

  /** Like real pools, this one refuses an interrupted thread, and waits while it is empty. */
  private static StateStore of(BlockingQueue<Connection> pool) {
    return StateStore.inDatabase(
        Sources.lending(
            () -> {
              try {
                Connection connection = pool.take();
                pool.add(connection);
                return Sources.pooling(connection).getConnection();
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new SQLException("the pool was interrupted", e);
              }
            }));
  }

  private Connection connect(String url) throws SQLException {
    Connection connection = DriverManager.getConnection(url);
    resources.add(connection);
    return connection;
  }
}
