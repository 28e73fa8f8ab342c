package org.flexipq.zk;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/**
 * The words of one line of a circuit. It keeps only where each word starts, and makes a string when
 * it is asked for one: a line may have two million words, whose strings would take 100 MiB.
 */
final class LineWords extends AbstractList<String> {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final CharSequence line;
  private int[] starts = new int[8];
  private int size;

  LineWords(CharSequence line) {
    this.line = line;
    for (int at = 0; at < line.length(); at++) {
      if (!isBlank(at) && (at == 0 || isBlank(at - 1))) {
        starts = size < starts.length ? starts : Arrays.copyOf(starts, 2 * size);
        starts[size++] = at;
      }
    }
  }

  @Override
  public String get(int index) {
    int start = starts[Objects.checkIndex(index, size)];
    int end = start;
    while (end < line.length() && !isBlank(end)) {
      end++;
    }
    return line.subSequence(start, end).toString();
  }

  @Override
  public int size() {
    return size;
  }

  private boolean isBlank(int at) {
    char c = line.charAt(at);
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
  }
}
