package org.flexipq.zk;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.Transposition;

/** Byte strings whose bits count from the top of the first byte, and their bit-sliced form. */
final class BitStrings {
  private BitStrings() {}

  static int size(int bits) {
    return BitOrder.size(bits, 1);
  }

  static int get(byte[] string, int index) {
    return (string[index >> 3] >> (~index & 7)) & 1;
  }

  static void add(byte[] string, int index, int bit) {
    string[index >> 3] = (byte) (string[index >> 3] ^ (bit << (~index & 7)));
  }

  /** Returns a string of so many bits as a vector of {@link Bits}, which may be longer. */
  static long[] toWords(byte[] string, int bits, int length) {
    long[] words = new long[Bits.words(length)];
    for (int i = 0; i < bits; i++) {
      words[i >> 6] |= (long) get(string, i) << i;
    }
    return words;
  }

  static byte[] fromWords(long[] words, int bits) {
    byte[] string = new byte[size(bits)];
    for (int i = 0; i < bits; i++) {
      add(string, i, (int) Bits.mask(words, i) & 1);
    }
    return string;
  }

  /** Clears the last byte's bits past the length, and returns the string. */
  static byte[] truncate(byte[] string, int bits) {
    if (bits % 8 != 0) {
      string[bits >> 3] = (byte) (string[bits >> 3] & (0xff00 >> (bits & 7)));
    }
    return string;
  }

  /**
   * Tells whether a string of so many bits, at an offset, has only zeros in its last byte's spare
   * bits.
   */
  static boolean isPadded(byte[] bytes, int offset, int bits) {
    return bits % 8 == 0 || (bytes[offset + (bits >> 3)] & (0xff >> (bits & 7))) == 0;
  }

  /** Joins the strings with no padding between them. */
  static byte[] join(List<byte[]> strings, List<Integer> lengths) {
    byte[] joined = new byte[size(lengths.stream().mapToInt(bits -> bits).sum())];
    for (int k = 0, at = 0; k < strings.size(); k++) {
      for (int i = 0; i < lengths.get(k); i++) {
        add(joined, at++, get(strings.get(k), i));
      }
    }
    return joined;
  }

  /**
   * Bit-slices one party's strings: bit i of {@code strings[party * lanes + l]} becomes bit l of
   * that party's share of wire i.
   *
   * @param offset gives the byte at which to start reading, for each index into {@code strings}
   */
  static void slice(
      byte[][] strings, IntUnaryOperator offset, int lanes, int party, int bits, long[] wires) {
    long[] square = new long[Long.SIZE];
    for (int first = 0; first < bits; first += Long.SIZE) {
      for (int lane = 0, row = party * lanes; lane < lanes; lane++, row++) {
        square[lane] = load(strings[row], offset.applyAsInt(row) + first / 8);
      }
      Transposition.inPlace(square, 0);
      for (int i = 0; i < Math.min(Long.SIZE, bits - first); i++) {
        wires[Parties.SHARES * (first + i) + party] = square[63 - i];
      }
      Secret.wipe(square);
    }
  }

  /**
   * Undoes {@link #slice}. It writes 64 bits at a time, so {@code bits} must be a multiple of 64 or
   * reach to the end of the strings.
   */
  static void unslice(long[] wires, int bits, int party, int lanes, byte[][] strings, int offset) {
    long[] square = new long[Long.SIZE];
    for (int first = 0; first < bits; first += Long.SIZE) {
      for (int i = 0; i < Math.min(Long.SIZE, bits - first); i++) {
        square[63 - i] = wires[Parties.SHARES * (first + i) + party];
      }
      Transposition.inPlace(square, 0);
      for (int lane = 0; lane < lanes; lane++) {
        store(strings[party * lanes + lane], offset + first / 8, square[lane]);
      }
      Secret.wipe(square);
    }
  }

  private static long load(byte[] string, int at) {
    if (at + Long.BYTES <= string.length) {
      return Words.getLongBe(string, at);
    }
    long word = 0;
    for (int i = at; i < string.length; i++) {
      word |= (string[i] & 0xffL) << (56 - 8 * (i - at));
    }
    return word;
  }

  private static void store(byte[] string, int at, long word) {
    if (at + Long.BYTES <= string.length) {
      Words.putLongBe(string, at, word);
      return;
    }
    for (int i = at; i < string.length; i++) {
      string[i] = (byte) (word >>> (56 - 8 * (i - at)));
    }
  }
}
