package org.flexipq.applet;

/** Numbers of eight bytes, big-endian, as a card has nothing wider than a short. */
final class Index {
  static final short SIZE = 8;

  private Index() {}

  static void increment(byte[] number, short offset) {
    for (short i = (short) (offset + SIZE - 1); i >= offset; i--) {
      number[i] = (byte) (number[i] + 1);
      if (number[i] != 0) {
        return;
      }
    }
  }

  /** Returns {@code count} bits of a number, at most 15, from bit {@code lowest} upwards. */
  static short bits(byte[] number, short lowest, short count) {
    short value = 0;
    for (short bit = (short) (lowest + count - 1); bit >= lowest; bit--) {
      byte holder = bit < 64 ? number[(short) (SIZE - 1 - (bit >> 3))] : 0;
      value = (short) ((value << 1) | ((holder >> (bit & 7)) & 1));
    }
    return value;
  }

  static void shiftRight(byte[] number, short distance, byte[] out, short offset) {
    for (short i = 0; i < SIZE; i++) {
      out[(short) (offset + SIZE - 1 - i)] =
          (byte) bits(number, (short) (distance + 8 * i), (short) 8);
    }
  }
}
