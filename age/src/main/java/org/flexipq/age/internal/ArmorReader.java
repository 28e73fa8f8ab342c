package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.BlockInputStream;
import org.flexipq.api.internal.Refusals;

/**
 * Gives the bytes of {@link Armor}, and reports their end only once it has checked all that
 * follows.
 *
 * <p>The format allows CRLF, and white space before and after the armor. It forbids the other
 * changes that an editor or a mail program makes, and a refusal then names the change.
 */
final class ArmorReader extends BlockInputStream {
  /** The most bytes of white space before the armor. After the armor, age allows one byte less. */
  private static final int MOST_WHITE_SPACE = 1024;

  /**
   * The most bytes read as one line. It is more than a sound line has, so that a line which is too
   * long can be told from other damage.
   */
  private static final int LONGEST_LINE = 4 * Armor.COLUMNS;

  private final LineInput in;
  private boolean lastLineWasShort;
  private boolean hasEnded;

  private ArmorReader(LineInput in) {
    this.in = in;
  }

  /** Reads up to the first line of Base64. */
  static ArmorReader open(LineInput in) throws IOException {
    int room = MOST_WHITE_SPACE;
    byte[] line = in.readLine(room + LONGEST_LINE);
    while (isWhiteSpace(line) && LineInput.isWhole(line) && line.length <= room) {
      room -= line.length;
      line = in.readLine(room + LONGEST_LINE);
    }
    String begin = text(withoutEnding(line));
    if (begin.startsWith(Armor.BEGIN + "\r")) {
      throw forbidden("lines that end in anything but LF or CRLF");
    }
    if (!begin.equals(Armor.BEGIN)) {
      throw forbidden(
          isAltered(line, Armor.BEGIN)
              ? "a BEGIN line that has blanks around it, or is not in capitals"
              : "anything before its BEGIN line but a few blank lines, not even a byte-order mark");
    }
    return new ArmorReader(in);
  }

  @Override
  public void close() throws IOException {
    super.close();
    in.close();
  }

  /** Each line of Base64 is one block. */
  @Override
  protected ByteBuffer nextBlock() throws IOException {
    if (hasEnded) {
      return noBlock();
    }
    byte[] line = withoutEnding(in.readLine(LONGEST_LINE));
    if (line.length == Armor.END.length() && text(line).equals(Armor.END)) {
      checkRest();
      hasEnded = true;
      return noBlock();
    }
    byte[] bytes = decode(line);
    lastLineWasShort = bytes.length < Armor.LINE_BYTES;
    return ByteBuffer.wrap(bytes);
  }

  @SuppressWarnings("UnusedException") // The JDK's message would quote the damage.
  private byte[] decode(byte[] line) throws IOException {
    if (lastLineWasShort || line.length == 0 || line.length > Armor.COLUMNS) {
      throw refusal(line);
    }
    byte[] decoded;
    try {
      decoded = Base64.getDecoder().decode(line);
    } catch (IllegalArgumentException notBase64) {
      throw refusal(line);
    }
    // In a short line, the JDK's decoder also takes missing padding and stray low bits.
    if (decoded.length < Armor.LINE_BYTES
        && !Arrays.equals(Base64.getEncoder().encode(decoded), line)) {
      throw Refusals.damagedOrWrongKey();
    }
    return decoded;
  }

  /** Names the ways in which text is commonly changed. Other damage and truncation look alike. */
  private BadCiphertextException refusal(byte[] line) throws IOException {
    String text = text(line);
    if (isAltered(line, Armor.END)) {
      return forbidden("an END line that has blanks around it, or is not in capitals");
    }
    if (in.read() < 0) {
      return Refusals.damagedOrWrongKey();
    }
    if (text.isBlank() || !text.strip().equals(text)) {
      return forbidden("blank lines within it, or blanks around its lines");
    }
    return (lastLineWasShort || line.length > Armor.COLUMNS) && text.matches("[A-Za-z0-9+/=]+")
        ? forbidden("lines of any length but " + Armor.COLUMNS + " characters, except the last")
        : Refusals.damagedOrWrongKey();
  }

  private void checkRest() throws IOException {
    byte[] rest = in.readNBytes(MOST_WHITE_SPACE);
    if (rest.length == MOST_WHITE_SPACE || !isWhiteSpace(rest)) {
      throw forbidden("anything after its END line but a few blank lines");
    }
  }

  private static boolean isWhiteSpace(byte[] bytes) {
    return text(bytes).matches("\\s*");
  }

  private static boolean isAltered(byte[] line, String mark) {
    return text(line).strip().equalsIgnoreCase(mark);
  }

  private static BadCiphertextException forbidden(String change) {
    return Refusals.because("age's armor does not allow " + change);
  }

  /** Drops a line feed, and then a carriage return, where the line has them. */
  private static byte[] withoutEnding(byte[] line) {
    int length = LineInput.isWhole(line) ? line.length - 1 : line.length;
    return Arrays.copyOf(line, length > 0 && line[length - 1] == '\r' ? length - 1 : length);
  }

  private static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }
}
