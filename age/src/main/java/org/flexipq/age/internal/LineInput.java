package org.flexipq.age.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;

/**
 * Reads lines of a bounded length, and then the bytes that follow them.
 *
 * <p>{@code BufferedInputStream} will not do, since it calls {@code available}. On JDK 17 that
 * fails for a named pipe that {@code Files.newInputStream} has opened.
 */
final class LineInput extends InputStream {
  private static final int BUFFER_SIZE = 1 << 14;

  private final InputStream in;
  private final byte[] buffer = new byte[BUFFER_SIZE];
  private int position;
  private int end;

  /** A terminal reports its end only once, and would wait if it were asked again. */
  private boolean hasEnded;

  LineInput(InputStream in) {
    this.in = in;
  }

  /** Returns the input's first bytes, and keeps them to be read. It must be the first call. */
  byte[] peek(int most) throws IOException {
    end = in.readNBytes(buffer, 0, most);
    hasEnded = end < most;
    return Arrays.copyOf(buffer, end);
  }

  /**
   * Returns the next line with its line feed. The result lacks one if the input ends first, or if
   * the line has more than {@code most} bytes.
   */
  byte[] readLine(int most) throws IOException {
    byte[] part = readBufferedPart(most);
    if (part.length == 0 || isWhole(part)) {
      return part;
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    line.writeBytes(part);
    do {
      part = readBufferedPart(most - line.size());
      line.writeBytes(part);
    } while (part.length > 0 && !isWhole(part));
    return line.toByteArray();
  }

  /** Tells whether a line ends in a line feed. */
  static boolean isWhole(byte[] line) {
    return line.length > 0 && line[line.length - 1] == '\n';
  }

  @Override
  public int read() throws IOException {
    return fill() ? buffer[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] data, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, data.length);
    if (position == end) {
      return length == 0 ? 0 : readThrough(data, offset, length);
    }
    int part = Math.min(length, end - position);
    System.arraycopy(buffer, position, data, offset, part);
    position += part;
    return part;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Returns as much of the line as the buffer has. */
  private byte[] readBufferedPart(int most) throws IOException {
    if (most == 0 || !fill()) {
      return new byte[0];
    }
    int start = position;
    int last = start + Math.min(most, end - start) - 1;
    int stop = start;
    while (stop < last && buffer[stop] != '\n') {
      stop++;
    }
    position = stop + 1;
    return Arrays.copyOfRange(buffer, start, position);
  }

  private int readThrough(byte[] data, int offset, int length) throws IOException {
    int read = hasEnded ? -1 : in.read(data, offset, length);
    hasEnded = read < 0;
    return read;
  }

  /** Refills the buffer if it is empty, and returns false at the end of the input. */
  private boolean fill() throws IOException {
    if (position == end) {
      end = Math.max(0, readThrough(buffer, 0, buffer.length));
      position = 0;
    }
    return position < end;
  }
}
