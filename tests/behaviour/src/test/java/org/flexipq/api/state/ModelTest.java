package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Random operations on three stores, against a model in which a set of indices is the bits of a
 * long. The operator is honest: a spare is adopted by one new store only.
 */
class ModelTest {
  private final FailingStore.Fuse fuse = new FailingStore.Fuse();
  private final List<Place> places = List.of(new Place(), new Place(), new Place());
  private final List<StatefulKey> keys = new ArrayList<>();
  private final Set<IndexRange> unusedSpares = new HashSet<>();
  private final List<Long> released = new ArrayList<>();

  private final class Place {
    Counters counters = StatefulScheme.fresh(new FailingStore(fuse));
    long known;
    long free;
    long spent;

    void spend(long indices) {
      spent |= indices;
      free &= ~spent;
    }
  }

  @ParameterizedTest
  @EnumSource(StatefulScheme.class)
  void randomOperationsFollowTheModel(StatefulScheme scheme) throws Exception {
    StatefulKey key = scheme.small(Counters.in(StateStore.inMemory()));
    int signatures = 0;
    for (int seed = 0; seed < 200; seed++) {
      signatures += new ModelTest().run(key, new Random(seed));
    }
    assertThat(signatures).isGreaterThan(200 * 20);
  }

  private int run(StatefulKey whole, Random random) throws Exception {
    keys.add(whole);
    unusedSpares.add(whole.range());
    adopt(whole.using(places.get(0).counters), places.get(0), 0);
    for (int step = 0; step < 120; step++) {
      Place place = places.get(random.nextInt(3));
      StatefulKey key = keys.get(random.nextInt(keys.size())).using(place.counters);
      switch (random.nextInt(8)) {
        case 0 -> split(key, place, 1 + random.nextInt(12));
        case 1 ->
            move(
                key,
                place,
                places.get((places.indexOf(place) + 1 + random.nextInt(2)) % 3),
                random);
        case 2, 3 ->
            adopt(
                key,
                place,
                key.range().first() + random.nextInt((int) Math.min(key.range().size(), 4)));
        case 4 -> crash(key, place, random.nextBoolean());
        default -> sign(key, place);
      }
    }
    for (Place place : places) {
      for (long left = Long.bitCount(place.free); left >= 0; left--) {
        sign(whole.using(place.counters), place);
      }
    }
    assertThat(released).doesNotHaveDuplicates();
    return released.size();
  }

  private void sign(StatefulKey key, Place place) throws Exception {
    long next = Long.lowestOneBit(place.free & bits(key.range()));
    if (next == 0) {
      assertThatThrownBy(() -> StatefulScheme.sign(key)).isInstanceOf(StateException.class);
      return;
    }
    released.add(StatefulScheme.sign(key));
    assertThat(released).endsWith((long) Long.numberOfTrailingZeros(next));
    place.spend(next);
  }

  private void crash(StatefulKey key, Place place, boolean commits) {
    fuse.set(0, commits);
    assertThatThrownBy(() -> StatefulScheme.sign(key)).isInstanceOf(StateException.class);
    fuse.clear();
    place.spend(commits ? Long.lowestOneBit(place.free & bits(key.range())) : 0);
    place.counters = StatefulScheme.fresh(place.counters.store());
  }

  private void split(StatefulKey key, Place place, int count) throws Exception {
    long free = place.free & bits(key.range());
    int end = Long.SIZE - Long.numberOfLeadingZeros(free);
    if (end < count || (bits(new IndexRange(end - count, end)) & ~free) != 0) {
      assertThatThrownBy(() -> key.split(count)).isInstanceOf(StateException.class);
      return;
    }
    StatefulKey.Split split = key.split(count);
    assertThat(split.spare().range()).isEqualTo(new IndexRange(end - count, end));
    place.free &= ~bits(split.spare().range());
    unusedSpares.add(split.spare().range());
    Stream.of(split.kept(), split.spare())
        .filter(part -> part.range().size() > 0)
        .forEach(keys::add);
  }

  private void adopt(StatefulKey key, Place place, long next) {
    long range = bits(key.range());
    if ((place.known & range) == 0) {
      if (!unusedSpares.remove(key.range())) {
        return;
      }
      place.known |= range;
      place.free |= range;
    }
    place.spend(bits(new IndexRange(key.range().first(), next)));
    assertThat(catchThrowable(() -> key.adopt(next)) == null).isEqualTo((place.free & range) != 0);
  }

  private void move(StatefulKey key, Place from, Place to, Random random) throws Exception {
    long moved = from.free & bits(key.range());
    if (moved == 0) {
      return;
    }
    fuse.set(random.nextInt(6), random.nextBoolean());
    if (catchThrowable(() -> key.moveTo(to.counters)) != null) {
      catchThrowable(() -> key.moveTo(to.counters));
    }
    fuse.clear();
    long span =
        bits(new IndexRange(key.range().first(), Long.SIZE - Long.numberOfLeadingZeros(moved)));
    from.free &= ~moved;
    to.known |= span;
    to.free |= moved;
    to.spend(from.spent & span);
    assertThat(key.signaturesLeft()).isZero();
    assertThat(key.using(to.counters).signaturesLeft())
        .isEqualTo(Long.bitCount(to.free & bits(key.range())));
  }

  private static long bits(IndexRange range) {
    return range.size() == 0 ? 0 : -1L >>> (Long.SIZE - range.size()) << range.first();
  }
}
