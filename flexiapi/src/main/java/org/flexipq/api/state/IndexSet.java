package org.flexipq.api.state;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An immutable set of indices, as ascending ranges that are not empty and do not touch. */
record IndexSet(List<IndexRange> ranges) {
  static final IndexSet EMPTY = new IndexSet(List.of());

  static IndexSet of(IndexRange range) {
    return range.size() > 0 ? new IndexSet(List.of(range)) : EMPTY;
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

  /** Throws {@link IllegalArgumentException} if the text is not from {@link #encode}. */
  static IndexSet decode(String text) {
    List<IndexRange> ranges = new ArrayList<>();
    for (String range : text.isEmpty() ? new String[0] : text.split(",", -1)) {
      String[] ends = range.split("-", -1);
      if (ends.length != 2) {
        throw new IllegalArgumentException("a range has a first and a last index");
      }
      ranges.add(new IndexRange(Long.parseLong(ends[0]), Long.parseLong(ends[1]) + 1));
    }
    return union(ranges);
  }

  /** Returns the first and the last index of each range, as in {@code 0-17,800-800}. */
  String encode() {
    return ranges.stream()
        .map(range -> range.first() + "-" + (range.end() - 1))
        .collect(joining(","));
  }

  IndexSet plus(IndexSet other) {
    List<IndexRange> both = new ArrayList<>(ranges);
    both.addAll(other.ranges);
    return union(both);
  }

  IndexSet minus(IndexSet other) {
    return common(other.complement());
  }

  IndexSet within(IndexRange range) {
    return common(of(range));
  }

  boolean overlaps(IndexSet other) {
    return !common(other).isEmpty();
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

  /** Returns the highest index. */
  long last() {
    return highest().end() - 1;
  }

  IndexSet common(IndexSet other) {
    List<IndexRange> common = new ArrayList<>();
    for (int i = 0, j = 0; i < ranges.size() && j < other.ranges.size(); ) {
      IndexRange mine = ranges.get(i);
      IndexRange theirs = other.ranges.get(j);
      addUnlessEmpty(
          common, Math.max(mine.first(), theirs.first()), Math.min(mine.end(), theirs.end()));
      if (mine.end() < theirs.end()) {
        i++;
      } else {
        j++;
      }
    }
    return new IndexSet(List.copyOf(common));
  }

  private IndexSet complement() {
    List<IndexRange> gaps = new ArrayList<>();
    long from = 0;
    for (IndexRange range : ranges) {
      addUnlessEmpty(gaps, from, range.first());
      from = range.end();
    }
    addUnlessEmpty(gaps, from, Long.MAX_VALUE);
    return new IndexSet(List.copyOf(gaps));
  }

  private static void addUnlessEmpty(List<IndexRange> ranges, long first, long end) {
    if (first < end) {
      ranges.add(new IndexRange(first, end));
    }
  }
}
