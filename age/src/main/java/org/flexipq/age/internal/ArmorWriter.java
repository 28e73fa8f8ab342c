package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;

/**
 * Writes bytes as {@link Armor}. There must be at least one, and then a call of {@link #finish}.
 */
final class ArmorWriter extends OutputStream {
  private static final byte[] NEWLINE = {'\n'};
  private static final Base64.Encoder LINES = Base64.getMimeEncoder(Armor.COLUMNS, NEWLINE);

  private final OutputStream out;

  /** The bytes that do not yet fill a line. */
  private byte[] rest = {};

  ArmorWriter(OutputStream out) throws IOException {
    this.out = out;
    writeLine(Armor.BEGIN.getBytes(US_ASCII));
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] data, int offset, int length) throws IOException {
    byte[] all = Arrays.copyOf(rest, rest.length + length);
    System.arraycopy(data, offset, all, rest.length, length);
    int inFullLines = all.length - all.length % Armor.LINE_BYTES;
    rest = Arrays.copyOfRange(all, inFullLines, all.length);
    writeBase64(Arrays.copyOf(all, inFullLines));
  }

  /** Writes the last line and the closing mark, and flushes. */
  void finish() throws IOException {
    writeBase64(rest);
    writeLine(Armor.END.getBytes(US_ASCII));
    flush();
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private void writeBase64(byte[] bytes) throws IOException {
    if (bytes.length > 0) {
      writeLine(LINES.encode(bytes));
    }
  }

  private void writeLine(byte[] text) throws IOException {
    out.write(text);
    out.write(NEWLINE);
  }
}
