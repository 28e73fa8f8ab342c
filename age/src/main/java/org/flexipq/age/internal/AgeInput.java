package org.flexipq.age.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.api.internal.Refusals;

/**
 * An age file, binary or armored, whose header has been parsed but not yet authenticated.
 *
 * @param payload the bytes after the header, without armor
 */
public record AgeInput(boolean isArmored, Header header, InputStream payload) {
  /** How many bytes from a file's start are enough to recognise it, even under a title. */
  public static final int START_SIZE = 4096;

  /** Tells whether the start of a file is meant as age's format, even if it will be refused. */
  public static boolean recognises(byte[] start) {
    return isBinary(start) || hasArmor(start);
  }

  public static AgeInput read(InputStream in) throws IOException {
    LineInput input = new LineInput(in);
    byte[] start = input.peek(START_SIZE);
    if (FileHeader.parse(start).isPresent()) {
      throw Refusals.because("the data is in FlexiPQ's own format, which EncryptedFiles opens");
    }
    if (!recognises(start)) {
      throw Refusals.damagedOrWrongKey();
    }
    boolean isArmored = !isBinary(start);
    LineInput binary = isArmored ? new LineInput(ArmorReader.open(input)) : input;
    return new AgeInput(isArmored, HeaderParser.parse(binary), binary);
  }

  /** Returns the type of each recipient's stanza, in order. */
  public List<String> recipientTypes() {
    return header.stanzas().stream()
        .map(Stanza::type)
        .filter(type -> !RecipientTypes.isGrease(type))
        .toList();
  }

  private static boolean isBinary(byte[] start) {
    return AsciiText.startsWithIgnoringCase(start, 0, Header.FORMAT_NAME);
  }

  private static boolean hasArmor(byte[] start) {
    return AsciiText.containsIgnoringCase(start, START_SIZE, Armor.BEGIN.toLowerCase(Locale.ROOT));
  }
}
