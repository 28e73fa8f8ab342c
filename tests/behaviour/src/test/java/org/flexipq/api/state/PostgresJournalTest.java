package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.api.state.Journals.indicesOf;
import static org.flexipq.api.state.Journals.logOf;
import static org.flexipq.api.state.StatefulScheme.sign;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.sql.DataSource;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Postgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A journal in a database: its table, and roles with fewer rights. */
class PostgresJournalTest {
  private final List<Counters> opened = new ArrayList<>();
  private String url;
  private StatefulKey key;

  @BeforeEach
  void makeKey() throws Exception {
    url = Postgres.newSchema();
    key = StatefulScheme.XMSS.small(open(url));
  }

  @AfterEach
  void closeStores() throws StateException {
    for (Counters counters : opened) {
      counters.close();
    }
  }

  @Test
  void tableRefusesASecondEntryForOneIndex() throws Exception {
    long index = sign(key);

    assertThatThrownBy(() -> key.recordSignature(index, new byte[32], Optional.empty()))
        .hasMessageContaining("already has an entry for this index");
    assertThat(indicesOf(key)).containsExactly(0L);
  }

  @Test
  void rivalsMakeTheTableAtOnceAtAnyIsolationLevel() throws Exception {
    DataSource strict =
        Sources.ofDriver(url + "&options=-c%20default_transaction_isolation=serializable");
    Callable<Long> signer = () -> sign(key.using(Journals.fresh(StateStore.inDatabase(strict))));

    Rivals.race(2, Collections.nCopies(4, signer));

    assertThat(indicesOf(key)).containsExactlyInAnyOrderElementsOf(StatefulScheme.range(0, 8));
  }

  @ParameterizedTest
  @CsvSource({"no table, create, 0", "TRIGGER, read, 0", "SELECT, write, 0", "INSERT, read, 2"})
  void roleWithTooFewRightsKeepsSigningWithOneWarning(String right, String lack, int entries)
      throws Exception {
    String grants = "SELECT, INSERT, UPDATE ON flexipq_counters";
    if (!right.equals("no table")) {
      sign(key);
      grants += " TO %1$s; GRANT " + right + " ON flexipq_journal";
    }
    int before = indicesOf(key).size();
    StatefulKey limited = key.using(open(asRoleWith(grants)));

    try (LoggedWarnings warnings = new LoggedWarnings()) {
      sign(limited);
      sign(limited);
      assertThat(warnings.messages()).singleElement().asString().contains("may not " + lack);
    }
    assertThat(indicesOf(key)).hasSize(before + entries);
  }

  @Test
  void roleThatMayOnlyReadSeesStatusAndLog() throws Exception {
    sign(key);

    Counters monitor = open(asRoleWith("SELECT ON flexipq_counters, flexipq_journal"));

    assertThat(monitor.status()).singleElement().returns(63L, KeyStatus::signaturesLeft);
    assertThat(indicesOf(key.using(monitor))).containsExactly(0L);
  }

  @ParameterizedTest
  @CsvSource({"SET UNLOGGED, unlogged", "ADD CHECK (key_index < 1), violates check"})
  void anyOtherFailureReleasesNothing(String change, String cause) throws Exception {
    sign(key);
    Postgres.execute(url, "ALTER TABLE flexipq_journal " + change);

    assertThatThrownBy(() -> sign(key))
        .hasMessageStartingWith("cannot write the journal")
        .hasMessageContaining(cause);
    assertThat(indicesOf(key)).containsExactly(0L);
  }

  @Test
  void sequenceOfIdsThatIsBehindRaisesNoAlarm() throws Exception {
    sign(key);
    sign(key);
    Postgres.execute(url, "ALTER TABLE flexipq_journal ALTER id RESTART");

    assertThat(sign(key)).isEqualTo(2);
    assertThat(indicesOf(key)).containsExactly(0L, 1L, 2L);
  }

  @Test
  void damagedRowIsAClearError() throws Exception {
    sign(key);
    Postgres.execute(url, "UPDATE flexipq_journal SET sha256 = 'x'");
    assertThatThrownBy(() -> logOf(key)).hasMessageContaining("is damaged: the row with the id");

    Postgres.execute(url, "UPDATE flexipq_journal SET spent_from = 7");
    assertThatThrownBy(() -> sign(key)).hasMessageContaining("its journal is damaged");
  }

  @Test
  void journalIsMadeBesideTheCountersWhereverTheSearchPathStarts() throws Exception {
    String first = schemaOf(Postgres.newSchema());
    String both = url.replace("currentSchema=", "currentSchema=" + first + ",");

    sign(key.using(open(both)));

    assertThat(indicesOf(key)).containsExactly(0L);
  }

  @Test
  void longJournalIsReadInPages() throws Exception {
    sign(key);
    Postgres.execute(
        url,
        """
        INSERT INTO flexipq_journal (fingerprint, time, host, user_name, kind, sha256, name, after_move, spent_from, key_index)
        SELECT fingerprint, time, host, user_name, kind, sha256, name, after_move, 0, generate_series(1, 2499) FROM flexipq_journal
        """);

    assertThat(indicesOf(key)).isEqualTo(StatefulScheme.range(0, 2500));
  }

  private Counters open(String location) {
    opened.add(Journals.fresh(StateStore.inDatabase(location)));
    return opened.get(opened.size() - 1);
  }

  /** Returns the URL for a new role. In the grants, {@code %1$s} stands for that role. */
  private String asRoleWith(String grants) throws SQLException {
    String name = schemaOf(url);
    Postgres.execute(
        url,
        ("CREATE ROLE %1$s; GRANT USAGE ON SCHEMA %1$s TO %1$s; GRANT " + grants + " TO %1$s")
            .formatted(name));
    return url + "&options=-c%20role=" + name;
  }

  private static String schemaOf(String url) {
    return url.substring(url.lastIndexOf('=') + 1);
  }
}
