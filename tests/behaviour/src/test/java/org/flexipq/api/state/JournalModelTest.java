package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Random signatures, splits, adoptions, moves and restarts on three stores, with and without
 * restores.
 */
class JournalModelTest {
  private final List<Counters> places = new ArrayList<>();
  private final List<StatefulKey> keys = new ArrayList<>();
  private final Deque<StatefulKey> spares = new ArrayDeque<>();
  private final List<Long> released = new ArrayList<>();
  private final List<String> refusals = new ArrayList<>();

  @Test
  void withoutARestoreThereIsNoAlarmWhoeverHasTheJournalOff() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.in(StateStore.inMemory()));
    int signatures = 0;
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      start(key);
      for (int step = 0; step < 100; step++) {
        step(random, random.nextBoolean(), random.nextBoolean());
      }
      assertThat(released).doesNotHaveDuplicates();
      signatures += released.size();
    }

    assertThat(refusals).noneMatch(message -> message.contains("gone back"));
    assertThat(signatures).isGreaterThan(200 * 5);
  }

  /** A split is no entry, and a block is in none until it signs, so both come before the backup. */
  @Test
  void counterThatIsRestoredAloneRepeatsNoIndex() throws Exception {
    StatefulKey key = StatefulScheme.XMSS.small(Counters.in(StateStore.inMemory()));
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      start(key);
      for (int step = 0; step < 20; step++) {
        step(random, true, true);
      }
      Callable<Boolean> restore = Journals.backUp(key.using(places.get(0)));
      for (int step = 0; step < 80; step++) {
        if (step == 40) {
          restore.call();
          places.replaceAll(place -> Journals.fresh(place.store()));
        }
        step(random, true, false);
      }
      assertThat(released).as("seed %d", seed).doesNotHaveDuplicates();
    }

    assertThat(refusals).anyMatch(message -> message.contains("gone back"));
  }

  private void start(StatefulKey key) throws StateException {
    Stream.of(places, keys, spares, released).forEach(Collection::clear);
    Stream.generate(StateStore::inMemory).limit(3).map(Journals::fresh).forEach(places::add);
    keys.add(key);
    key.using(places.get(0)).adopt(0);
  }

  private void step(Random random, boolean withJournal, boolean maySplit) {
    int at = random.nextInt(3);
    StatefulKey key = keys.get(random.nextInt(keys.size())).using(places.get(at));
    try {
      switch (random.nextInt(8)) {
        case 0 -> {
          if (maySplit) {
            split(key, 1 + random.nextInt(20), random.nextBoolean());
          } else if (!spares.isEmpty()) {
            StatefulKey spare = spares.remove().using(places.get(at));
            keys.add(spare);
            spare.adopt(spare.range().first());
          }
        }
        case 1, 2 -> key.moveTo(places.get((at + 1 + random.nextInt(2)) % 3));
        case 3 -> {
          Counters restarted = StatefulScheme.fresh(places.get(at).store()).withBlocksUpTo(4);
          places.set(at, withJournal ? restarted.withJournal() : restarted);
        }
        default -> released.add(sign(key));
      }
    } catch (StateException e) {
      refusals.add(e.getMessage());
    }
  }

  /** A spare is kept for later, or adopted in a store of its own and moved back beside the rest. */
  private void split(StatefulKey key, int count, boolean isForLater) throws StateException {
    StatefulKey.Split split = key.split(count);
    keys.add(split.kept());
    if (isForLater) {
      spares.add(split.spare());
      return;
    }
    StatefulKey spare = split.spare().using(Journals.fresh(StateStore.inMemory()));
    spare.adopt(spare.range().first());
    spare.moveTo(key.counters());
    keys.add(spare);
  }

  /** Takes the steps of a signature that concern the store. */
  private static long sign(StatefulKey key) throws StateException {
    long index = key.reserveIndex();
    if (key.isJournalOn()) {
      key.recordSignature(index, new byte[32], Optional.empty());
    }
    return index;
  }
}
