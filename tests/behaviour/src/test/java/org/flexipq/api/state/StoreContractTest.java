package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.flexipq.testkit.Postgres;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compare-and-set, on which all else rests, in each store. */
class StoreContractTest {
  private static final String KEY = "a".repeat(64);
  private static final byte[] OLD = {1};
  private static final byte[] NEW = {2};

  @ParameterizedTest
  @ValueSource(strings = {"memory", "directory", "database"})
  void onlyTheExpectedRecordIsReplaced(String kind, @TempDir Path directory) throws Exception {
    StateStore store =
        switch (kind) {
          case "memory" -> StateStore.inMemory();
          case "directory" -> StateStore.inDirectory(directory.resolve("not/yet"));
          default -> StateStore.inDatabase(Postgres.newSchema());
        };

    assertThat(store.compareAndSet(KEY, OLD, NEW)).as("no record").isFalse();
    assertThat(store.read(KEY)).isEmpty();
    assertThat(store.compareAndSet(KEY, null, OLD)).isTrue();
    assertThat(store.compareAndSet(KEY, null, NEW)).as("made twice").isFalse();
    assertThat(store.compareAndSet(KEY, NEW, NEW)).as("stale").isFalse();
    assertThat(store.read(KEY).orElseThrow()).isEqualTo(OLD);
    assertThat(store.compareAndSet(KEY, OLD, NEW)).isTrue();
    assertThat(store.read(KEY).orElseThrow()).isEqualTo(NEW);
    assertThat(store.read("b".repeat(64))).isEmpty();
  }
}
