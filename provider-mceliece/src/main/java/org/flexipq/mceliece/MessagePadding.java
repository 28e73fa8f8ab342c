package org.flexipq.mceliece;

import org.flexipq.core.math.ConstantTime;

/** The padding of both schemes: a byte of 1 after the message, then zeros. */
final class MessagePadding {
  static final byte VALUE = 1;

  private MessagePadding() {}

  /** Returns the marker's place in a range, or -1 if there is none. Looks at every byte. */
  static int find(byte[] bytes, int from, int to) {
    int place = -1;
    for (int i = from; i < to; i++) {
      place =
          ConstantTime.select(
              ConstantTime.nonZero(bytes[i]), i | ~ConstantTime.equal(bytes[i], VALUE), place);
    }
    return place;
  }
}
