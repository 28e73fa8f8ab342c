package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;

/** Something else happens at the worst moment, and no index is free twice. */
class InterleavingTest {
  private final FailingStore.Fuse fuse = new FailingStore.Fuse();
  private final StateStore store = new FailingStore(fuse);
  private final Counters there = StatefulScheme.fresh(new FailingStore(fuse));
  private final StatefulKey key = StatefulScheme.XMSS.small(StatefulScheme.fresh(store));

  InterleavingTest() throws GeneralSecurityException {}

  @Test
  void signerThatLosesTheRaceTakesTheNextIndex() throws Exception {
    StateStore overtaken = before(store, 0, () -> StatefulScheme.sign(key));

    assertThat(StatefulScheme.sign(key.using(StatefulScheme.fresh(overtaken)))).isEqualTo(1);
  }

  @Test
  void adoptingAndMovingDropTheBlockInHand() throws Exception {
    StatefulKey busy = key.using(StatefulScheme.fresh(store).withBlocksUpTo(8));
    StatefulScheme.sign(busy);
    StatefulScheme.sign(busy);
    assertThat(busy.nextIndex()).isEqualTo(2);

    busy.adopt(50);
    assertThat(List.of(StatefulScheme.sign(busy), StatefulScheme.sign(busy)))
        .containsExactly(50L, 51L);
    busy.moveTo(there);
    assertThatThrownBy(() -> StatefulScheme.sign(busy)).isInstanceOf(KeyExhaustedException.class);
  }

  @Test
  void repeatedMoveDoesNotBringBackWhatTheTargetGaveAway() throws Exception {
    fuse.set(2, true); // The target opens, the source drains, and the target's reply is lost.
    assertThatThrownBy(() -> key.moveTo(there)).isInstanceOf(StateException.class);
    key.using(there).split(24);

    key.moveTo(there);

    assertThat(key.using(there).signaturesLeft()).isEqualTo(40);
  }

  @Test
  void targetThatAdoptsDuringAMoveDoesNotReceiveIt() throws Exception {
    StateStore target =
        before(
            there.store(),
            1,
            () -> {
              key.using(there).adopt(0);
              return key.using(there).split(24);
            });

    assertThatThrownBy(() -> key.moveTo(StatefulScheme.fresh(target)))
        .hasMessageContaining("replaced");
    assertThat(key.using(there).signaturesLeft()).isEqualTo(40);
  }

  @Test
  void ownKeyIsNeverAdoptedUnasked() {
    try (SystemProperty adopt = new SystemProperty("flexipq.adopt", "foreign")) {
      assertThatThrownBy(() -> StatefulScheme.sign(key.using(there)))
          .isInstanceOf(NoCounterException.class);
    }
  }

  @Test
  void recordWithAnyByteChangedIsRefused() throws Exception {
    byte[] record = store.read(key.fingerprint()).orElseThrow();
    for (int i = 0; i < record.length; i++) {
      StateStore damaged = StateStore.inMemory();
      damaged.compareAndSet(key.fingerprint(), null, Samples.flipped(record, i));

      assertThatThrownBy(key.using(Counters.in(damaged))::nextIndex)
          .hasMessageContaining("damaged");
    }
  }

  @Test
  void recordWithAnIndexBothFreeAndSpentIsRefused() throws Exception {
    IndexSet all = IndexSet.of(key.range());
    byte[] record =
        RecordFormat.encode(
            key.fingerprint(),
            new CounterRecord(new UUID(0, 0), all.ranges(), all, all, List.of(), List.of()));

    assertThatThrownBy(() -> RecordFormat.decode(key.fingerprint(), record))
        .hasMessageContaining("damaged");
  }

  /** Returns the store, with a rival that acts once, just before the write of this number. */
  private static StateStore before(StateStore real, int write, Callable<?> rival) {
    return new StateStore() {
      private int writes;

      @Override
      public Optional<byte[]> read(String fingerprint) throws IOException {
        return real.read(fingerprint);
      }

      @Override
      public boolean compareAndSet(String fingerprint, byte[] expected, byte[] updated)
          throws IOException {
        if (writes++ == write) {
          assertThat(catchThrowable(rival::call)).isNull();
        }
        return real.compareAndSet(fingerprint, expected, updated);
      }
    };
  }
}
