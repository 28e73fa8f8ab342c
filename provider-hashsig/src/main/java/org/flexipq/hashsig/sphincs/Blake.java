package org.flexipq.hashsig.sphincs;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;

/**
 * BLAKE-256 and BLAKE-512, the SHA-3 finalist, with no salt. A long holds a word of either size.
 */
final class Blake extends MessageDigest {
  /** The first 1,024 bits of the fraction of pi, which are BLAKE's constants. */
  private static final long[] PI =
      longs(
          "243F6A8885A308D3 13198A2E03707344 A4093822299F31D0 082EFA98EC4E6C89 452821E638D01377 BE5466CF34E90C6C "
              + "C0AC29B7C97C50DD 3F84D5B5B5470917 9216D5D98979FB1B D1310BA698DFB5AC 2FFD72DBD01ADFB7 B8E1AFED6A267E96 "
              + "BA7C9045F12C7F99 24A19947B3916CF7 0801F2E2858EFC16 636920D871574E69");

  /** Each round's order of the message words, as hex digits. */
  private static final long[] SIGMA =
      longs(
          "0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 905724afe1bc683d "
              + "2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a 6fe9b308c2d714a5 a2847615fb9e3cd0");

  /** SHA-512's initial value, whose upper halves are SHA-256's. */
  private static final long[] IV =
      IntStream.of(2, 3, 5, 7, 11, 13, 17, 19)
          .mapToLong(prime -> BigInteger.valueOf(prime).shiftLeft(128).sqrt().longValue())
          .toArray();

  private final int bits;
  private final long mask;
  private final long[] constants = new long[16];
  private final long[] h = new long[8];
  private final long[] v = new long[16];
  private final long[] m = new long[16];
  private final ByteBuffer block;
  private long length;

  /**
   * Takes the bits in a word: 32 for BLAKE-256, or 64 for BLAKE-512. A digest has as many bytes.
   */
  Blake(int bits) {
    this.bits = bits;
    mask = -1L >>> -bits;
    block = ByteBuffer.allocate(2 * bits);
    Arrays.setAll(constants, i -> bits == 64 ? PI[i] : PI[i / 2] >>> (32 - 32 * (i % 2)) & mask);
    reset();
  }

  @Override
  public int getDigestLength() {
    return bits;
  }

  @Override
  public void update(byte[] input, int offset, int count) {
    for (int done = 0; done < count; ) {
      int part = Math.min(count - done, block.remaining());
      block.put(input, offset + done, part);
      done += part;
      length += part;
      if (!block.hasRemaining()) {
        compress(8 * length);
      }
    }
  }

  @Override
  public byte[] digest() {
    long counter = block.position() == 0 ? 0 : 8 * length; // 0 for a block of padding alone
    int lengthAt = block.capacity() - bits / 4;
    Arrays.fill(block.array(), block.arrayOffset() + block.position(), block.capacity(), (byte) 0);
    if (block.put((byte) 0x80).position() > lengthAt) {
      compress(counter);
      Secret.wipe(block.array());
      counter = 0;
    }
    block.put(lengthAt - 1, (byte) (block.get(lengthAt - 1) | 1));
    block.putLong(block.capacity() - Long.BYTES, 8 * length);
    compress(counter);
    byte[] digest = new byte[bits];
    for (int i = 0, size = bits / 8; i < digest.length; i++) {
      digest[i] = (byte) (h[i / size] >>> (bits - 8 - 8 * (i % size)));
    }
    reset();
    return digest;
  }

  @Override
  public void reset() {
    Arrays.setAll(h, i -> IV[i] >>> (64 - bits));
    Arrays.fill(v, 0);
    Arrays.fill(m, 0);
    block.clear().put(new byte[block.capacity()]).clear();
    length = 0;
  }

  private void compress(long counter) {
    block.clear();
    for (int i = 0; i < 16; i++) {
      m[i] = bits == 64 ? block.getLong(8 * i) : block.getInt(4 * i) & mask;
      v[i] = i < 8 ? h[i] : constants[i - 8];
    }
    long high = bits == 64 ? 0 : counter >>> 32;
    v[12] ^= counter & mask;
    v[13] ^= counter & mask;
    v[14] ^= high;
    v[15] ^= high;
    for (int round = 0; round < (bits == 64 ? 16 : 14); round++) {
      for (int step = 0; step < 8; step++) {
        int pair = (int) (SIGMA[round % 10] >>> (56 - 8 * step));
        mix(step % 4, step / 4, pair >> 4 & 15, pair & 15);
      }
    }
    for (int i = 0; i < 8; i++) {
      h[i] ^= v[i] ^ v[i + 8];
    }
  }

  /** The function G, on a column of the state, or with {@code slant} 1 on a diagonal. */
  private void mix(int column, int slant, int x, int y) {
    int b = 4 + (column + slant & 3);
    int c = 8 + (column + 2 * slant & 3);
    int d = 12 + (column + 3 * slant & 3);
    half(column, b, c, d, m[x] ^ constants[y], bits / 2, bits == 64 ? 25 : 12);
    half(column, b, c, d, m[y] ^ constants[x], bits / 4, bits == 64 ? 11 : 7);
  }

  private void half(int a, int b, int c, int d, long word, int first, int second) {
    v[a] = (v[a] + v[b] + word) & mask;
    v[d] = rotate(v[d] ^ v[a], first);
    v[c] = (v[c] + v[d]) & mask;
    v[b] = rotate(v[b] ^ v[c], second);
  }

  private long rotate(long word, int distance) {
    return (word >>> distance | word << (bits - distance)) & mask;
  }

  private static long[] longs(String hex) {
    return Pattern.compile(" ")
        .splitAsStream(hex)
        .mapToLong(HexFormat::fromHexDigitsToLong)
        .toArray();
  }
}
