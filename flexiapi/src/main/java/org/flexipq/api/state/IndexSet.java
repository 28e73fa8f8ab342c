package org.flexipq.api.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An immutable set of indices, as ascending ranges that are not empty and do not touch. */
record IndexSet(List<IndexRange> ranges) {
  static final IndexSet EMPTY = new IndexSet(List.of());

  static IndexSet of(IndexRange range) {
    return union(List.of(range));
  }

  /** Returns the indices in any of the ranges, which may overlap. */
  static IndexSet union(List<IndexRange> ranges) {
    List<IndexRange> sorted = new ArrayList<>(ranges);
    sorted.sort(Comparator.comparingLong(IndexRange::first));
    List<IndexRange> merged = new ArrayList<>();
    for (IndexRange range : sorted) {
      int last = merged.size() - 1;
      if (last >= 0 && range.first() <= merged.get(last).end()) {
        IndexRange before = merged.get(last);
        merged.set(last, new IndexRange(before.first(), Math.max(before.end(), range.end())));
      } else if (range.size() > 0) {
        merged.add(range);
      }
    }
    return new IndexSet(List.copyOf(merged));
  }

  IndexSet plus(IndexSet other) {
    List<IndexRange> both = new ArrayList<>(ranges);
    both.addAll(other.ranges);
    return union(both);
  }

  IndexSet minus(IndexSet other) {
    return complement().plus(other).complement();
  }

  IndexSet within(IndexRange range) {
    return minus(of(range).complement());
  }

  boolean overlaps(IndexSet other) {
    return !minus(other.complement()).isEmpty();
  }

  boolean isEmpty() {
    return ranges.isEmpty();
  }

  long size() {
    long size = 0;
    for (IndexRange range : ranges) {
      size += range.size();
    }
    return size;
  }

  IndexRange lowest() {
    return ranges.get(0);
  }

  IndexRange highest() {
    return ranges.get(ranges.size() - 1);
  }

  private IndexSet complement() {
    List<IndexRange> gaps = new ArrayList<>();
    long from = 0;
    for (IndexRange range : ranges) {
      gaps.add(new IndexRange(from, range.first()));
      from = range.end();
    }
    gaps.add(new IndexRange(from, Long.MAX_VALUE));
    return union(gaps);
  }
}
