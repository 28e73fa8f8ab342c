package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(StatefulScheme.class)
class OperationsTest {
  private final FailingStore.Fuse fuse = new FailingStore.Fuse();
  private final Counters here = StatefulScheme.fresh(new FailingStore(fuse));
  private final Counters there = StatefulScheme.fresh(new FailingStore(fuse));
  private final StatefulKey key;

  OperationsTest(StatefulScheme scheme) throws GeneralSecurityException {
    key = scheme.small(here);
  }

  @Test
  void adoptOnlyMovesForwardAndStaysInRange() throws Exception {
    key.adopt(10);
    key.adopt(3);

    assertThat(StatefulScheme.sign(key)).isEqualTo(10);
    for (long outside : new long[] {-1, 64, Long.MAX_VALUE}) {
      assertThatThrownBy(() -> key.adopt(outside)).hasMessageContaining("outside the range");
    }
  }

  @Test
  void splitRangesMeetWithNoGapAndNoRepeat() throws Exception {
    StatefulKey.Split split = key.split(24);
    StatefulKey spare = ((StatefulKey) KeyFiles.decode(split.spare().getEncoded())).using(there);
    assertThatThrownBy(() -> StatefulScheme.sign(spare)).isInstanceOf(NoCounterException.class);
    assertThatThrownBy(() -> spare.adopt(39)).hasMessageContaining("outside the range");
    spare.adopt(40);

    assertThat(split.kept().range()).isEqualTo(new IndexRange(0, 40));
    assertThat(spare.publicKey()).isEqualTo(key.publicKey());
    assertThat(StatefulScheme.exhaust(key))
        .as("the key from before the split")
        .isEqualTo(StatefulScheme.range(0, 40));
    assertThat(StatefulScheme.exhaust(spare)).isEqualTo(StatefulScheme.range(40, 64));
  }

  @Test
  void whatWasGivenAwayIsNeverAdoptedBack() throws Exception {
    StatefulKey spare = key.split(24).spare();

    assertThatThrownBy(() -> spare.adopt(40))
        .isInstanceOf(KeyExhaustedException.class)
        .hasMessageContaining("split off");
    key.adopt(0);
    assertThat(key.signaturesLeft()).isEqualTo(40);
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 0, 65, Long.MIN_VALUE})
  void impossibleSplitChangesNothing(long count) throws Exception {
    assertThatThrownBy(() -> key.split(count)).hasMessageContaining("from 1 to 64");

    assertThat(key.signaturesLeft()).isEqualTo(64);
  }

  @Test
  void counterMovesThereAndBack() throws Exception {
    assertThat(StatefulScheme.sign(key)).isZero();
    key.moveTo(there);
    assertThatThrownBy(() -> StatefulScheme.sign(key))
        .hasMessageContaining("moved to another store");
    assertThatThrownBy(() -> key.adopt(1)).isInstanceOf(KeyExhaustedException.class);
    assertThat(StatefulScheme.sign(key.using(there))).isEqualTo(1);

    key.using(there).moveTo(here);

    assertThat(StatefulScheme.exhaust(key.using(there))).isEmpty();
    assertThat(StatefulScheme.exhaust(key)).isEqualTo(StatefulScheme.range(2, 64));
  }

  @ParameterizedTest
  @CsvSource({"0,false", "0,true", "1,false", "1,true", "2,false", "2,true", "3,false", "3,true"})
  void moveThatIsCutOffLosesNothingAndRepeatsNothing(int write, boolean commits) throws Exception {
    fuse.set(write, commits);
    assertThatThrownBy(() -> key.moveTo(there)).hasMessageContaining("the line went dead");
    List<Long> indices = new ArrayList<>();
    for (Counters counters : List.of(here, there)) {
      catchThrowable(() -> indices.add(StatefulScheme.sign(key.using(counters))));
    }
    assertThat(indices).hasSizeLessThan(2);

    key.moveTo(there);

    indices.addAll(StatefulScheme.exhaust(key));
    indices.addAll(StatefulScheme.exhaust(key.using(there)));
    assertThat(indices).isEqualTo(StatefulScheme.range(0, 64));
  }

  @Test
  void adoptingAtTheTargetVoidsAnUnfinishedMove() throws Exception {
    fuse.set(2, false);
    assertThatThrownBy(() -> key.moveTo(there)).hasMessageContaining("the line went dead");
    StatefulKey arrived = key.using(there);
    arrived.adopt(0);
    arrived.split(60);

    key.moveTo(there);

    assertThat(StatefulScheme.exhaust(arrived)).isEqualTo(StatefulScheme.range(0, 4));
    assertThatThrownBy(() -> StatefulScheme.sign(key))
        .hasMessageContaining("adopt the key in a new one");
  }

  @Test
  void moveToItselfOrToMemoryIsRefused() throws Exception {
    assertThatThrownBy(() -> key.moveTo(Counters.in(here.store())))
        .hasMessageContaining("the two stores are one");
    assertThatThrownBy(() -> key.moveTo(Counters.in(StateStore.inMemory())))
        .hasMessageContaining("would end with this process");

    assertThat(key.signaturesLeft()).isEqualTo(64);
  }

  @Test
  void blocksDoubleUpToTheLimitAndACrashForfeitsTheRest() throws Exception {
    StatefulKey busy = key.using(here.withBlocksUpTo(8));
    List<Long> reserved = new ArrayList<>();
    for (long index = 0; index < 16; index++) {
      assertThat(StatefulScheme.sign(busy)).isEqualTo(index);
      reserved.add(key.nextIndex());
    }

    assertThat(reserved.stream().distinct()).containsExactly(1L, 3L, 7L, 15L, 23L);
    assertThat(busy.signaturesLeft()).isEqualTo(48);
    assertThat(StatefulScheme.sign(key)).isEqualTo(23);
  }

  @Test
  void thresholdWarnsAtEachHalvingAndNeverRefuses() throws Exception {
    try (LoggedWarnings warnings = new LoggedWarnings()) {
      assertThat(StatefulScheme.exhaust(key.using(here.withWarningAt(10)))).hasSize(64);

      assertThat(warnings.messages().stream().map(line -> line.replaceAll(".*: ", "")))
          .startsWith("10", "5", "2", "1")
          .endsWith("0");
    }
  }

  @Test
  void preparedWorkServesAnotherCopyForThatIndexAlone() throws Exception {
    key.adopt(37);
    byte[] prepared = key.prepare(Progress.NONE);
    StatefulKey copy = ((StatefulKey) KeyFiles.decode(key.getEncoded())).using(here);

    for (int position = 0; position < prepared.length; position += 16) {
      assertThat(copy.resume(Samples.flipped(prepared, position))).isFalse();
    }
    assertThat(copy.resume(Samples.resized(prepared, 1))).isFalse();
    assertThat(copy.resume(prepared)).isTrue();

    Signature engine = Registry.getSignature(key.getAlgorithm());
    engine.initSign(copy);
    byte[] signature = engine.sign(new byte[1]);
    engine.initVerify(key.publicKey());
    assertThat(engine.verify(new byte[1], signature)).isTrue();
    assertThat(StatefulScheme.indexOf(key, signature)).isEqualTo(37);
    assertThat(copy.resume(prepared)).isFalse();
  }
}
