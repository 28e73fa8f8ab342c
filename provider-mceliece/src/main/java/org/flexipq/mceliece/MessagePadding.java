package org.flexipq.mceliece;

import org.flexipq.core.math.ConstantTime;

/** The padding of both schemes: a marker byte of 1 after the message, then zeros. */
final class MessagePadding {
  static final byte MARKER = 1;

  private MessagePadding() {}

  /**
   * Returns the index of the last nonzero byte in a range if that is the marker, and otherwise -1.
   * It reads every byte, in constant time.
   */
  static int find(byte[] bytes, int from, int to) {
    int place = -1;
    for (int i = from; i < to; i++) {
      place =
          ConstantTime.select(
              ConstantTime.nonZero(bytes[i]), i | ~ConstantTime.equal(bytes[i], MARKER), place);
    }
    return place;
  }
}
