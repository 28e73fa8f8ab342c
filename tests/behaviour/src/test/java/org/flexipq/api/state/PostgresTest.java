package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.flexipq.api.state.Sources.lending;
import static org.flexipq.api.state.Sources.watched;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.flexipq.testkit.Postgres;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PostgresTest {
  @AutoClose private final AutoCloseable reservation;
  private String url;

  PostgresTest() throws IOException {
    reservation = Postgres.reserve();
  }

  @BeforeEach
  void makeSchema() throws SQLException {
    url = Postgres.newSchema();
  }

  @ParameterizedTest
  @EnumSource(StatefulScheme.class)
  void eightSignersNeverShareAnIndexWhileTheServerCrashes(StatefulScheme scheme) throws Exception {
    // The store must make its own commits durable, though the session's are not.
    String careless = url + "&options=-c%20synchronous_commit=off";
    StatefulKey key = scheme.large(Counters.at(careless));
    AtomicInteger crashes = new AtomicInteger();
    AtomicInteger refusals = new AtomicInteger();
    AtomicInteger signatures = new AtomicInteger();

    List<Long> indices =
        Rivals.gather(
            9,
            rival ->
                () -> {
                  List<Long> own = new ArrayList<>();
                  StatefulKey copy = key.using(Journals.fresh(StateStore.inDatabase(careless)));
                  for (int sinceLastCrash = 0; sinceLastCrash < 20; ) {
                    if (rival == 8 && crashes.get() < 3 && signatures.get() > 200) {
                      crashes.addAndGet(catchThrowable(Postgres::crash) == null ? 1 : 100);
                      signatures.set(0);
                    }
                    try {
                      own.add(StatefulScheme.sign(copy));
                      signatures.incrementAndGet();
                      sinceLastCrash += crashes.get() >= 3 ? 1 : 0;
                    } catch (StateException e) {
                      assertThat(e)
                          .hasMessageMatching("cannot (use the counter|write the journal) .*");
                      assertThat(refusals.incrementAndGet()).isLessThan(20_000);
                      Thread.sleep(50);
                    }
                  }
                  return own;
                });

    assertThat(crashes).hasValue(3);
    assertThat(refusals).hasPositiveValue();
    assertThat(indices).hasSizeGreaterThan(600).doesNotHaveDuplicates();
    Journals.assertOneEntryEach(key, indices, 3 * 9);
  }

  @Test
  void rivalsMakeTheTableAtOnceAndSignAtAnyIsolationLevel() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.large(Counters.in(StateStore.inMemory()));
    String strict = url + "&options=-c%20default_transaction_isolation=serializable";
    Callable<Long> signer =
        () -> {
          StatefulKey copy =
              key.using(StatefulScheme.fresh(StateStore.inDatabase(Sources.ofDriver(strict))));
          copy.adopt(0);
          return StatefulScheme.sign(copy);
        };

    assertThat(Rivals.race(3, Collections.nCopies(6, signer)))
        .containsExactlyInAnyOrderElementsOf(StatefulScheme.range(0, 18));
  }

  @Test
  void tableThatARivalMakesFirstIsUsed() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.in(StateStore.inMemory()));
    DataSource overtaken = overtakenBy(() -> StatefulScheme.XMSS.small(Counters.at(url)));
    StatefulKey copy = key.using(Counters.in(StateStore.inDatabase(overtaken)));

    copy.adopt(5);

    assertThat(StatefulScheme.sign(copy)).isEqualTo(5);
    assertThat(Postgres.execute(url, "SELECT count(*) FROM flexipq_counters")).isEqualTo("2");
  }

  @Test
  void unloggedTableThatARivalMakesFirstIsRefused() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.in(StateStore.inMemory()));
    String create =
        "CREATE UNLOGGED TABLE IF NOT EXISTS flexipq_counters (fingerprint text PRIMARY KEY, record bytea)";
    DataSource overtaken = overtakenBy(() -> Postgres.execute(url, create));
    StatefulKey copy = key.using(Counters.in(StateStore.inDatabase(overtaken)));

    assertThatThrownBy(() -> copy.adopt(5)).hasMessageContaining("unlogged");
  }

  @Test
  void fingerprintNeverBecomesSql() {
    StateStore store = StateStore.inDatabase(url);

    assertThatThrownBy(() -> store.read("' OR ''='")).hasMessageContaining("64 lower-case hex");
    assertThatThrownBy(() -> store.compareAndSet("' OR ''='", null, new byte[1]))
        .hasMessageContaining("64 lower-case hex");
  }

  @Test
  void closingEndsTheConnectionAndLaterWorkOpensAnother() throws Exception {
    String name = "signer" + System.nanoTime();
    String count = "SELECT count(*) FROM pg_stat_activity WHERE application_name = '" + name + "'";
    Counters counters = Counters.at(url + "&ApplicationName=" + name);
    StatefulKey key = StatefulScheme.XMSS.small(counters);
    assertThat(Postgres.execute(url, count)).isEqualTo("1");

    counters.close();

    Rivals.await(() -> Postgres.execute(url, count).equals("0"));
    assertThat(StatefulScheme.sign(key)).isZero();
  }

  @Test
  void sourceThatChoosesItsDatabaseByTheThreadIsAskedOnTheSignersThread() throws Exception {
    ThreadLocal<String> tenant = new ThreadLocal<>();
    tenant.set(url);
    DataSource routing = lending(() -> DriverManager.getConnection(tenant.get()));

    StatefulKey key = StatefulScheme.XMSS.small(Counters.in(StateStore.inDatabase(routing)));

    assertThat(StatefulScheme.sign(key.using(Counters.at(url)))).isZero();
  }

  @Test
  void tableThatCannotBeReadIsNotTakenForEmpty() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    Postgres.execute(url, "ALTER TABLE flexipq_counters RENAME record TO other");

    assertThatThrownBy(key::nextIndex).hasMessageStartingWith("cannot use the counter");
  }

  @Test
  void lostCommitReplyForfeitsTheIndex() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    DataSource deaf =
        watched(
            url,
            (real, sql) -> {
              if (sql.startsWith("COMMIT")) {
                real.close();
                throw new SQLException("connection reset", "08006");
              }
            });

    assertThat(StatefulScheme.sign(key)).isZero();
    assertThatThrownBy(
            () -> StatefulScheme.sign(key.using(Counters.in(StateStore.inDatabase(deaf)))))
        .isInstanceOf(StateException.class)
        .hasMessageContaining("connection reset");
    assertThat(StatefulScheme.sign(key)).isEqualTo(2);
  }

  @Test
  void errorInTheMiddleOfAWriteLeavesNoTransactionInThePool() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    try (Connection pooled = DriverManager.getConnection(url)) {
      Sources.Watcher failing =
          (real, sql) -> {
            if (sql.startsWith("UPDATE")) {
              throw new StackOverflowError();
            }
          };
      StateStore store = StateStore.inDatabase(Sources.pooling(watched(pooled, failing)));

      assertThatThrownBy(() -> StatefulScheme.sign(key.using(Counters.in(store))))
          .isInstanceOf(StackOverflowError.class);

      assertThat(StatefulScheme.sign(key)).isZero();
    }
  }

  @Test
  void connectionOfTheApplicationsTransactionIsRefused() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    DataSource joined =
        lending(
            () -> {
              Connection connection = DriverManager.getConnection(url);
              connection.setAutoCommit(false);
              return connection;
            });

    assertThatThrownBy(
            () -> StatefulScheme.sign(key.using(Counters.in(StateStore.inDatabase(joined)))))
        .hasMessageContaining("auto-commit off");
    assertThat(key.signaturesLeft()).isEqualTo(64);
  }

  @Test
  void unloggedTableIsRefused() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    Postgres.execute(url, "ALTER TABLE flexipq_counters SET UNLOGGED");

    assertThatThrownBy(() -> StatefulScheme.sign(key)).hasMessageContaining("unlogged");
  }

  @Test
  void serverWithoutFsyncIsRefused() throws Exception {
    try {
      configure("fsync", "off");
      assertThatThrownBy(() -> StatefulScheme.XMSS.small(Counters.at(url)))
          .hasMessageContaining("fsync off");
    } finally {
      configure("fsync", "on");
    }
  }

  @Test
  void commitThatNoStandbyHasConfirmedReleasesNothing() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(url));
    String quiet = url + "&options=-c%20client_min_messages=error";
    var signing =
        new java.util.concurrent.FutureTask<>(
            () -> StatefulScheme.sign(key.using(Counters.at(quiet))));
    try {
      configure("synchronous_standby_names", "absent");
      Postgres.execute(url, "CHECKPOINT"); // The checkpointer is who takes up that setting.
      new Thread(signing).start();
      while (!signing.isDone()) {
        Postgres.execute(
            url,
            "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
      }
    } finally {
      configure("synchronous_standby_names", "");
    }

    assertThatThrownBy(signing::get).hasMessageContaining("may not be durable");
    assertThat(StatefulScheme.sign(key)).isEqualTo(1);
  }

  @Test
  void addressAmongTheParametersIsRefused() {
    assertThatThrownBy(() -> Counters.at(url + "&dbname=other"))
        .hasMessageContaining("a database URL looks like");
  }

  @Test
  void counterMovesFromADirectoryAndBack(@TempDir Path directory) throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.at(directory.toString()));
    StatefulKey remote = key.using(Counters.at(url));
    assertThatThrownBy(() -> StatefulScheme.sign(remote)).isInstanceOf(NoCounterException.class);

    key.moveTo(remote.counters());
    assertThat(StatefulScheme.sign(remote)).isZero();
    remote.moveTo(key.counters());

    assertThat(remote.signaturesLeft()).isZero();
    assertThat(StatefulScheme.sign(key)).isEqualTo(1);
  }

  @Test
  void noMessageHoldsAPassword() {
    String address = url.substring(0, url.indexOf('?'));
    for (String wrong :
        List.of(
            address + "?user=flexipq&password=hunter2",
            address + "?user=flexipq;password=hunter2",
            address + "?user=flexipq&password=hunter2%zz",
            address + ";password=hunter2",
            address + "?loginTimeout=5;password=hunter2",
            "host=127.0.0.1 Password=hunter2",
            address.replace("//", "//flexipq:hunter2@"),
            address.replace("postgresql", "nodriver") + "?password=hunter2",
            address.replace("jdbc:", "") + "?password=hunter2")) {
      Throwable refusal = catchThrowable(() -> Counters.at(wrong).checkStore());

      assertThat(refusal).isInstanceOf(StateException.class);
      assertThat(org.assertj.core.util.Throwables.getStackTrace(refusal)).doesNotContain("hunter2");
    }
  }

  private void configure(String name, String value) throws Exception {
    Postgres.execute(url, "ALTER SYSTEM SET %s = '%s'".formatted(name, value));
    Postgres.execute(url, "SELECT pg_reload_conf()");
    for (int i = 0; i < 200 && !Postgres.execute(url, "SHOW " + name).equals(value); i++) {
      Thread.sleep(50);
    }
  }

  /** Returns a source whose connections find that the table is missing, just before it is made. */
  private DataSource overtakenBy(Callable<?> rival) {
    return watched(
        url + "&options=-c%20default_transaction_isolation=serializable",
        (real, sql) -> {
          if (sql.startsWith("ROLLBACK")) {
            rival.call();
          }
        });
  }
}
