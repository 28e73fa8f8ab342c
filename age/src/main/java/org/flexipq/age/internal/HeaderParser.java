package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.Refusals;

/**
 * Reads a {@link Header}. Its limits are those of age 1.3, and it stops as soon as it passes one.
 */
final class HeaderParser {
  static final int MOST_STANZAS = 1024;
  private static final int MOST_BYTES = 2 << 20;
  private static final int MOST_ARGUMENTS = 128;

  private static final Pattern WORD = Pattern.compile("[!-~]+");
  private static final Pattern LATER_VERSION =
      Pattern.compile(Pattern.quote(Header.FORMAT_NAME) + "v([2-9]|[1-9][0-9]{1,3})");

  private final LineInput in;

  /** All that has been read, since the MAC covers the bytes as they are. */
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  private HeaderParser(LineInput in) {
    this.in = in;
  }

  /** Leaves the input at the first byte of the payload. */
  static Header parse(LineInput in) throws IOException {
    return new HeaderParser(in).header();
  }

  private Header header() throws IOException {
    checkVersion(nextLine());
    List<Stanza> stanzas = new ArrayList<>();
    String line = nextLine();
    for (; line.startsWith(Stanza.MARK + " "); line = nextLine()) {
      if (stanzas.size() == MOST_STANZAS) {
        throw overLimit(MOST_STANZAS + " recipients");
      }
      List<String> words = words(line.substring(Stanza.MARK.length() + 1));
      stanzas.add(new Stanza(words.get(0), words.subList(1, words.size()), body()));
    }
    if (stanzas.isEmpty() || !line.startsWith(Header.MAC_MARK + " ")) {
      throw Refusals.damagedOrWrongKey();
    }
    String mac = line.substring(Header.MAC_MARK.length() + 1);
    int coveredSize = bytes.size() - (" " + mac + "\n").length();
    return new Header(
        stanzas,
        Arrays.copyOf(bytes.toByteArray(), coveredSize),
        UnpaddedBase64.decode(mac, FileKey.MAC_SIZE));
  }

  private static void checkVersion(String line) throws BadCiphertextException {
    Matcher later = LATER_VERSION.matcher(line);
    if (later.matches()) {
      throw Refusals.because(
          "the data is of version " + later.group(1) + " of age, which needs a newer FlexiPQ");
    }
    if (line.equals(Header.VERSION_LINE + "\r")) {
      throw Refusals.because(
          "its line ends were changed to CRLF, which ruins a binary age file: copy it again, as binary");
    }
    if (!line.equals(Header.VERSION_LINE)) {
      throw Refusals.damagedOrWrongKey();
    }
  }

  /** Returns the type and the arguments, which have exactly one space between them. */
  private static List<String> words(String text) throws BadCiphertextException {
    int mostWords = 1 + MOST_ARGUMENTS;
    List<String> words = List.of(text.split(" ", mostWords + 1));
    if (words.size() > mostWords) {
      throw overLimit(MOST_ARGUMENTS + " arguments for one recipient");
    }
    if (!words.stream().allMatch(WORD.asMatchPredicate())) {
      throw Refusals.damagedOrWrongKey();
    }
    return words;
  }

  private byte[] body() throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    String line;
    do {
      line = nextLine();
      if (line.length() > Stanza.COLUMNS) {
        throw Refusals.damagedOrWrongKey();
      }
      body.writeBytes(UnpaddedBase64.decode(line));
    } while (line.length() == Stanza.COLUMNS);
    return body.toByteArray();
  }

  /** Returns a line without its line feed. */
  private String nextLine() throws IOException {
    int room = MOST_BYTES - bytes.size();
    byte[] line = in.readLine(room);
    if (!LineInput.isWhole(line)) {
      throw line.length == room
          ? overLimit((MOST_BYTES >> 20) + " MiB")
          : Refusals.damagedOrWrongKey();
    }
    bytes.writeBytes(line);
    return new String(line, 0, line.length - 1, ISO_8859_1);
  }

  private static BadCiphertextException overLimit(String limit) {
    return Refusals.because("its header is over age's limit of " + limit);
  }
}
