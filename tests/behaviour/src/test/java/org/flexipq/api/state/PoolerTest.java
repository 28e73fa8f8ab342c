package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.flexipq.testkit.Postgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Behind a real PgBouncer in transaction mode, where clients share statements' names. */
class PoolerTest {
  private final List<Connection> opened = new ArrayList<>();
  private final StatefulKey key = StatefulScheme.XMSS.large(Counters.in(StateStore.inMemory()));
  private String url;

  PoolerTest() throws Exception {}

  @BeforeEach
  void makeDatabase() throws Exception {
    url = Postgres.newPooledDatabase();
  }

  @AfterEach
  void disconnect() throws SQLException {
    for (Connection connection : opened) {
      connection.close();
    }
  }

  /** PgBouncer lends the server connection that was last given back. */
  @ParameterizedTest
  @ValueSource(strings = {"URL", "pool", "pool that has committed", "pool that hides the driver"})
  void anotherClientsRollbackNeverUndoesOurCommit(String kind) throws Exception {
    Connection other = connect("");
    begin(other); // It holds one server connection, so we get a second.
    StateStore store = store(kind, "");
    key.using(StatefulScheme.fresh(store)).adopt(0);
    List<Long> indices = new ArrayList<>(List.of(signAsANewProcess(store)));

    other.rollback(); // On its server connection, which we get next, S_1 now means ROLLBACK.
    indices.add(signAsANewProcess(store));
    indices.add(signAsANewProcess(store));

    assertThat(indices).containsExactly(0L, 1L, 2L);
    assertThat(Journals.indicesOf(key.using(Counters.in(store)))).isEqualTo(indices);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "&prepareThreshold=1",
        "&prepareThreshold=-1",
        "&preferQueryMode=extendedCacheEverything",
        "&preferQueryMode=simple",
        "&autosave=always"
      })
  void rivalsNeitherFailNorShareAnIndexWhateverTheDriversSettings(String settings)
      throws Exception {
    List<Callable<Long>> signers = new ArrayList<>();
    for (String kind : List.of("URL", "URL", "pool", "pool")) {
      StateStore store = store(kind, settings);
      key.using(StatefulScheme.fresh(store)).adopt(0);
      signers.add(() -> signAsANewProcess(store));
    }

    assertThat(Rivals.race(15, signers))
        .containsExactlyInAnyOrderElementsOf(StatefulScheme.range(0, 60));
    Journals.assertOneEntryEach(
        key.using(Counters.in(store("pool", settings))), StatefulScheme.range(0, 60), 0);
  }

  private long signAsANewProcess(StateStore store) throws Exception {
    return StatefulScheme.sign(key.using(Journals.fresh(store)));
  }

  private StateStore store(String kind, String settings) throws SQLException {
    if (kind.equals("URL")) {
      return StateStore.inDatabase(url + settings);
    }
    Connection connection = connect(settings);
    if (kind.contains("has committed")) {
      begin(connection);
      connection.setAutoCommit(true); // This commits, and the driver keeps S_1 for its COMMIT.
    }
    return StateStore.inDatabase(
        Sources.pooling(
            kind.contains("hides") ? Sources.watched(connection, (real, sql) -> {}) : connection));
  }

  private Connection connect(String settings) throws SQLException {
    Connection connection = DriverManager.getConnection(url + settings);
    opened.add(connection);
    return connection;
  }

  private static void begin(Connection connection) throws SQLException {
    connection.setAutoCommit(false);
    try (Statement statement = connection.createStatement()) {
      statement.execute("SELECT 1");
    }
  }
}
