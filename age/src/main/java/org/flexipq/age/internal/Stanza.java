package org.flexipq.age.internal;

import java.util.List;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.Refusals;

/** The part of a header that wraps the file key for one recipient. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Stanza(String type, List<String> arguments, byte[] body) {
  static final String MARK = "->";

  /** The characters in a full line of the body. A shorter line, even an empty one, ends it. */
  static final int COLUMNS = 64;

  String encode() {
    StringBuilder text = new StringBuilder(MARK + " " + type);
    arguments.forEach(argument -> text.append(' ').append(argument));
    String base64 = UnpaddedBase64.encode(body);
    for (int start = 0; start <= base64.length(); start += COLUMNS) {
      text.append('\n').append(base64, start, Math.min(start + COLUMNS, base64.length()));
    }
    return text.append('\n').toString();
  }

  /**
   * Returns the sender's share of a key exchange, which is the one argument in both types that we
   * read. Any other shape makes the whole header bad, even if the stanza is for someone else.
   */
  byte[] share(int size) throws BadCiphertextException {
    if (arguments.size() != 1 || body.length != FileKey.WRAPPED_SIZE) {
      throw Refusals.damagedOrWrongKey();
    }
    return UnpaddedBase64.decode(arguments.get(0), size);
  }
}
