package org.flexipq.api.state;

/**
 * Consecutive indices of one-time keys.
 *
 * @param first the lowest index
 * @param end one past the highest; equal to {@code first} if the range is empty
 */
public record IndexRange(long first, long end) {
  /** Refuses a negative index or size. */
  public IndexRange {
    if (first < 0 || end < first) {
      throw new IllegalArgumentException("no range starts at " + first + " and ends at " + end);
    }
  }

  /** Returns the number of indices. */
  public long size() {
    return end - first;
  }

  /** Tells whether the index is in the range. */
  public boolean contains(long index) {
    return first <= index && index < end;
  }

  /** Returns the lowest and the highest index, as in {@code 0 to 1023}. */
  @Override
  public String toString() {
    return size() == 0 ? "none" : first + " to " + (end - 1);
  }
}
