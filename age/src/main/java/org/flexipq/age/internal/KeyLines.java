package org.flexipq.age.internal;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * Walks through the lines of a key file that are neither blank nor a comment, and wipes its copy of
 * each. No symbol of a key is white space, so the branches here tell nothing about one.
 */
final class KeyLines implements AutoCloseable {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  private final byte[] content;

  /** In a file that has line feeds, a carriage return ends no comment, just as in age. */
  private final char lineEnd;

  private int position;
  private int number;
  private byte[] line = {};

  KeyLines(byte[] content) {
    this.content = content;
    lineEnd = AsciiText.containsIgnoringCase(content, "\n") ? '\n' : '\r';
    byte[] start = Arrays.copyOf(content, BYTE_ORDER_MARK.length);
    position = Arrays.equals(start, BYTE_ORDER_MARK) ? start.length : 0;
  }

  /** Moves to the next such line, and returns false if there is none. */
  boolean advance() {
    Secret.wipe(line);
    while (position < content.length) {
      int start = position;
      int end = start;
      while (end < content.length && content[end] != lineEnd) {
        end++;
      }
      position = end + 1;
      number++;
      while (start < end && isBlank(content[start])) {
        start++;
      }
      while (start < end && isBlank(content[end - 1])) {
        end--;
      }
      if (start < end && content[start] != '#') {
        line = Arrays.copyOfRange(content, start, end);
        return true;
      }
    }
    return false;
  }

  /** Returns the line without the white space around it. */
  byte[] line() {
    return line;
  }

  /** Returns what a message calls the line, such as "line 3". */
  String name() {
    return "line " + number;
  }

  @Override
  public void close() {
    Secret.wipe(line);
  }

  private static boolean isBlank(byte character) {
    return character == ' ' || character == '\t' || character == '\r';
  }
}
