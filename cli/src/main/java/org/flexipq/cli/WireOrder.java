package org.flexipq.cli;

import java.util.HexFormat;
import org.flexipq.api.internal.Secret;

/**
 * How the bytes of a user's value lie on a circuit's wires. The library takes <i>wires</i>: bytes
 * with the first wire in the top bit of the first, and with zero bits to the end of the last.
 */
enum WireOrder {
  /** The value is written as the library takes it. */
  HIGH_BIT_FIRST,

  /**
   * The value is a big-endian number, and its lowest bit is the first wire. That is the library's
   * string of bits, read backwards.
   */
  LOW_BIT_FIRST;

  static int bytesFor(int bits) {
    return (bits + Byte.SIZE - 1) / Byte.SIZE;
  }

  /** Returns the wires of a value in hex. {@code subject} names the value in a failure. */
  byte[] parse(String hex, int bits, String subject) throws Failure {
    String digits = hex.strip();
    if (digits.length() != 2 * bytesFor(bits) || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw new Failure(
          "%s needs %d hex digits, for %d bits".formatted(subject, 2 * bytesFor(bits), bits));
    }
    return toWires(HexFormat.of().parseHex(digits), bits, subject);
  }

  /** Returns the wires of a value that has {@code bytesFor(bits)} bytes, in a new array. */
  byte[] toWires(byte[] value, int bits, String subject) throws Failure {
    byte[] wires = convert(value);
    int spareBits = Byte.SIZE * wires.length - bits;
    if (spareBits > 0 && (wires[wires.length - 1] & ((1 << spareBits) - 1)) != 0) {
      Secret.wipe(wires);
      throw new Failure(
          "%s has only %d bits, so the %s %d bits of its bytes must be zero"
              .formatted(subject, bits, this == LOW_BIT_FIRST ? "first" : "last", spareBits));
    }
    return wires;
  }

  /** Returns the value on some wires, in hex. */
  String format(byte[] wires) {
    return HexFormat.of().formatHex(convert(wires));
  }

  /** Turns a value into wires, or wires into a value, in constant time. */
  private byte[] convert(byte[] bytes) {
    if (this == HIGH_BIT_FIRST) {
      return bytes.clone();
    }
    byte[] reversed = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      reversed[bytes.length - 1 - i] = (byte) (Integer.reverse(bytes[i]) >>> 24);
    }
    return reversed;
  }
}
