package org.flexipq.core.math;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/** Packs numbers as fields of up to 24 bits, with zero bits to the end of the last byte. */
public enum BitOrder {
  /** Fills each byte from its top, with the highest bit of a field first. */
  MSB_FIRST {
    @Override
    void write(int[] values, int width, byte[] out) {
      long bits = 0;
      int held = 0;
      int at = 0;
      for (int value : values) {
        bits = bits << width | (value & (1 << width) - 1);
        held += width;
        if (held >= 32) {
          held -= 32;
          Words.putIntBe(out, at, (int) (bits >>> held));
          at += 4;
        }
      }
      for (bits <<= 64 - held; at < out.length; bits <<= 8) {
        out[at++] = (byte) (bits >>> 56);
      }
    }

    @Override
    void read(byte[] padded, int width, int[] values) {
      for (int i = 0, bit = 0; i < values.length; i++, bit += width) {
        values[i] = Words.getIntBe(padded, bit >> 3) << (bit & 7) >>> (32 - width);
      }
    }
  },

  /** Makes one little-endian number, with the first field lowest. */
  LSB_FIRST {
    @Override
    void write(int[] values, int width, byte[] out) {
      long bits = 0;
      int held = 0;
      int at = 0;
      for (int value : values) {
        bits |= (long) (value & (1 << width) - 1) << held;
        held += width;
        if (held >= 32) {
          held -= 32;
          Words.putIntLe(out, at, (int) bits);
          bits >>>= 32;
          at += 4;
        }
      }
      for (; at < out.length; bits >>>= 8) {
        out[at++] = (byte) bits;
      }
    }

    @Override
    void read(byte[] padded, int width, int[] values) {
      for (int i = 0, bit = 0; i < values.length; i++, bit += width) {
        values[i] = Words.getIntLe(padded, bit >> 3) >>> (bit & 7) & (1 << width) - 1;
      }
    }
  };

  abstract void write(int[] values, int width, byte[] out);

  abstract void read(byte[] padded, int width, int[] values);

  /** Returns the bytes that {@code count} fields take. */
  public static int size(int count, int width) {
    return (count * width + 7) / 8;
  }

  /** Packs the low {@code width} bits of each value. */
  public byte[] pack(int[] values, int width) {
    byte[] out = new byte[size(values.length, width)];
    write(values, width, out);
    return out;
  }

  /**
   * Reads {@code count} fields from a byte offset. Past the end of the array, all bits are zero.
   */
  public int[] unpack(byte[] bytes, int offset, int count, int width) {
    byte[] padded = Arrays.copyOfRange(bytes, offset, offset + size(count, width) + 3);
    int[] values = new int[count];
    read(padded, width, values);
    Secret.wipe(padded);
    return values;
  }
}
