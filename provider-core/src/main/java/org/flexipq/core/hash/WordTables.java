package org.flexipq.core.hash;

/**
 * Tables that hold a short string of bytes for each of the {@link Sponges}. Word j of lane i is
 * {@code table[j][i]}, and it has the bytes from 8j on, little-endian, as Keccak's state has. A
 * scheme whose outputs become its next inputs keeps them in such a table.
 */
public final class WordTables {
  private WordTables() {}

  /** Returns a table with room for so many bytes in each lane. */
  public static long[][] forBytes(int length) {
    return KeccakLanes.newWords((length + Long.BYTES - 1) / Long.BYTES, Sponges.CAPACITY);
  }

  /** Gives lane i the {@code length} bytes at {@code offset + i * length}. */
  public static void gather(byte[] bytes, int offset, int length, long[][] table, int count) {
    for (int at = 0; at < length; at += Long.BYTES) {
      long[] word = table[at / Long.BYTES];
      int part = Math.min(Long.BYTES, length - at);
      for (int i = 0; i < count; i++) {
        word[i] = Words.getPartialLongLe(bytes, offset + at + i * length, part);
      }
    }
  }

  /** Writes the first {@code length} bytes of lane i at {@code offset + i * length}. */
  public static void scatter(long[][] table, int count, byte[] bytes, int offset, int length) {
    for (int at = 0; at < length; at += Long.BYTES) {
      int part = Math.min(Long.BYTES, length - at);
      scatter(table[at / Long.BYTES], 0, part, count, bytes, offset + at, length);
    }
  }

  /** Writes {@code part} bytes of each lane's word, from its byte {@code first} mod 8 on. */
  static void scatter(
      long[] word, int first, int part, int count, byte[] bytes, int offset, int stride) {
    if (part == Long.BYTES) {
      for (int i = 0; i < count; i++) {
        Words.putLongLe(bytes, offset + i * stride, word[i]);
      }
    } else {
      for (int i = 0; i < count; i++) {
        Words.putPartialLongLe(bytes, offset + i * stride, part, word[i] >>> (8 * first));
      }
    }
  }
}
