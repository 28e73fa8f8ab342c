package org.flexipq.zk.code;

import java.io.Serial;
import java.util.Arrays;
import org.flexipq.core.math.Bits;

/** Reads a signature or a message, and allows each value one encoding only. */
final class CanonicalReader {
  /** The input is not one that an honest party sends. */
  static final class Malformed extends Exception {
    @Serial private static final long serialVersionUID = 1;

    Malformed(String cause) {
      super(cause, null, false, false);
    }
  }

  private final byte[] input;
  private int position;

  /** The unread bits of the current byte, below a 1 that marks their end. */
  private int bits = 1;

  CanonicalReader(byte[] input) {
    this.input = input;
  }

  static void require(boolean condition, String otherwise) throws Malformed {
    if (!condition) {
      throw new Malformed(otherwise);
    }
  }

  byte[] bytes(int count) throws Malformed {
    require(count <= input.length - position, "it is cut short");
    position += count;
    return Arrays.copyOfRange(input, position - count, position);
  }

  long[] vector(CodeParameters set, int elements) throws Malformed {
    byte[] bytes = bytes(set.size(elements));
    long[] vector = Bits.fromBytes(bytes, 0, bytes.length, elements * set.width);
    require(
        Arrays.equals(bytes, PackedVectors.toBytes(vector, bytes.length)), "unused bits are set");
    return vector;
  }

  int bit() throws Malformed {
    if (bits == 1) {
      bits = 0x100 | (bytes(1)[0] & 0xff);
    }
    int bit = bits & 1;
    bits >>= 1;
    return bit;
  }

  void endBits() throws Malformed {
    require(Integer.bitCount(bits) == 1, "unused bits are set");
    bits = 1;
  }

  void end() throws Malformed {
    require(position == input.length, "it is too long");
  }
}
